// Find the least number of teams for each dance floor.

import java.util.Scanner;

public class Solution {
    static int fewestTeams(int size, char piece) {
        if (piece == 'K') {
            // The four dancers of a 2 x 2 block all differ, and that block can tile the floor.
            return size == 1 ? 1 : 4;
        }
        if (piece == 'N') {
            // A knight needs a 3 x 3 floor to move, and always lands on the other colour.
            return size <= 2 ? 1 : 2;
        }
        // A whole row (rook) or long diagonal (bishop) must differ. That many teams are enough.
        return size;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            int size = input.nextInt();
            char piece = input.next().charAt(0);
            System.out.println(fewestTeams(size, piece));
        }
    }
}
