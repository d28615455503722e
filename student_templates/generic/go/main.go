package main

import (
	"bufio"
	"os"
)

const longestLine = 1 << 30

func solve(lines []string) {
	// TODO: work out the answer from the lines. Import "fmt" and show it with fmt.Println().
}

func main() {
	scanner := bufio.NewScanner(os.Stdin)
	scanner.Buffer(nil, longestLine)
	var lines []string
	for scanner.Scan() {
		lines = append(lines, scanner.Text())
	}
	solve(lines)
}
