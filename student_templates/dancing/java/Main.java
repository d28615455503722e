// Find the least number of teams for each dance floor.

import java.util.Scanner;

public class Main {
    static int fewestTeams(int size, char piece) {
        // TODO: return the least number of teams for this size and piece (K, N, B or R).
        return 0;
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
