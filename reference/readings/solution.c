// Questions about a list of temperatures.

#include <stdbool.h>
#include <stdlib.h>

int warmest(int *readings, int readings_length) {
    int best = readings[0];
    for (int day = 0; day < readings_length; day++) {
        int reading = readings[day];
        if (reading > best) {
            best = reading;
        }
    }
    return best;
}

double average(int *readings, int readings_length) {
    double total = 0; // A double, so that the division keeps its fraction.
    for (int day = 0; day < readings_length; day++) {
        int reading = readings[day];
        total += reading;
    }
    return total / readings_length;
}

int count_above(int *readings, int readings_length, int limit) {
    int count = 0;
    for (int day = 0; day < readings_length; day++) {
        int reading = readings[day];
        if (reading > limit) {
            count++;
        }
    }
    return count;
}

// Return an array from malloc, and put its length in *result_length.
int *changes(int *readings, int readings_length, int *result_length) {
    int days = readings_length;
    *result_length = days - 1;
    int *rises = malloc(days * sizeof(int));
    for (int day = 1; day < days; day++) {
        rises[day - 1] = readings[day] - readings[day - 1];
    }
    return rises;
}
