// Count the round trips between home and the market in each town.

import java.util.Scanner;

public class Main {
    static long countTrips(char[][] town) {
        // town[row][column] is '.' or '#'. Home is town[0][0].
        // The town has town.length rows and town[0].length columns.
        // TODO: return the number of round trips.
        return 0;
    }

    static char[][] readTown(Scanner input) {
        int height = input.nextInt();
        input.nextInt(); // The width: each row knows its own length.
        char[][] town = new char[height][];
        for (int row = 0; row < height; row++) {
            town[row] = input.next().toCharArray();
        }
        return town;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int townCount = input.nextInt();
        for (int i = 0; i < townCount; i++) {
            char[][] town = readTown(input);
            System.out.println(countTrips(town));
        }
    }
}
