// Questions about a list of temperatures.

import java.util.*;

class Main {
    static int warmest(int[] readings) {
        int best = readings[0];
        for (int reading : readings) {
            if (reading > best) {
                best = reading;
            }
        }
        return best;
    }

    static double average(int[] readings) {
        double total = 0; // A double, so that the division keeps its fraction.
        for (int reading : readings) {
            total += reading;
        }
        return total / readings.length;
    }

    static int countAbove(int[] readings, int limit) {
        int count = 0;
        for (int reading : readings) {
            if (reading > limit) {
                count++;
            }
        }
        return count;
    }

    static int[] changes(int[] readings) {
        int days = readings.length;
        int[] rises = new int[days - 1];
        for (int day = 1; day < days; day++) {
            rises[day - 1] = readings[day] - readings[day - 1];
        }
        return rises;
    }
}
