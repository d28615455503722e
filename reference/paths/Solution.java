// Count the round trips between home and the market in each town.

import java.util.Scanner;

public class Solution {
    static long countPaths(char[][] town) {
        int height = town.length;
        int width = town[0].length;
        // Each entry is the number of paths from home to that cell.
        long[][] paths = new long[height][width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                if (town[row][column] == '#') {
                    paths[row][column] = 0;
                } else if (row == 0 && column == 0) {
                    paths[row][column] = 1;
                } else {
                    long fromAbove = row > 0 ? paths[row - 1][column] : 0;
                    long fromLeft = column > 0 ? paths[row][column - 1] : 0;
                    paths[row][column] = fromAbove + fromLeft;
                }
            }
        }
        return paths[height - 1][width - 1];
    }

    static long countTrips(char[][] town) {
        // town[row][column] is '.' or '#'. Home is town[0][0].
        // The town has town.length rows and town[0].length columns.
        // Any path can be the way there, and any path, walked backwards, can be the way back.
        long oneWay = countPaths(town);
        return oneWay * oneWay;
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
