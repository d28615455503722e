// Questions about a list of temperatures.

#include <vector>

int warmest(std::vector<int> readings) {
    int best = readings[0];
    for (int reading : readings) {
        if (reading > best) {
            best = reading;
        }
    }
    return best;
}

double average(std::vector<int> readings) {
    double total = 0; // A double, so that the division keeps its fraction.
    for (int reading : readings) {
        total += reading;
    }
    return total / readings.size();
}

int countAbove(std::vector<int> readings, int limit) {
    int count = 0;
    for (int reading : readings) {
        if (reading > limit) {
            count++;
        }
    }
    return count;
}

std::vector<int> changes(std::vector<int> readings) {
    int days = readings.size();
    std::vector<int> rises(days - 1);
    for (int day = 1; day < days; day++) {
        rises[day - 1] = readings[day] - readings[day - 1];
    }
    return rises;
}
