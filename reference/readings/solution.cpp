// Questions about a list of temperatures.
#include <vector>

int warmest(const std::vector<int>& readings) {
    int best = readings[0];
    for (int reading : readings) {
        if (reading > best) {
            best = reading;
        }
    }
    return best;
}

double average(const std::vector<int>& readings) {
    double total = 0;  // A double, so that the division keeps its fraction.
    for (int reading : readings) {
        total += reading;
    }
    return total / readings.size();
}

int countAbove(const std::vector<int>& readings, int limit) {
    int count = 0;
    for (int reading : readings) {
        if (reading > limit) {
            count++;
        }
    }
    return count;
}

std::vector<int> changes(const std::vector<int>& readings) {
    std::vector<int> rises;
    for (std::size_t day = 1; day < readings.size(); day++) {
        rises.push_back(readings[day] - readings[day - 1]);
    }
    return rises;
}
