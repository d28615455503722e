package main

import (
	"bufio"
	"fmt"
	"os"
)

func fewestTeams(size int, piece string) int {
	switch {
	case size == 1, piece == "N" && size == 2:
		return 1
	case piece == "K":
		return 4
	case piece == "N":
		return 2
	default:
		return size
	}
}

func main() {
	input := bufio.NewReader(os.Stdin)
	for {
		var size int
		var piece string
		if _, err := fmt.Fscan(input, &size, &piece); err != nil {
			return
		}
		fmt.Println(fewestTeams(size, piece))
	}
}
