#include <iostream>
#include <string>
#include <vector>

std::vector<std::string> read_lines() {
    std::vector<std::string> lines;
    std::string line;
    while (std::getline(std::cin, line)) {
        lines.push_back(line);
    }
    return lines;
}

int main() {
    std::vector<std::string> lines = read_lines();
    // TODO: work out the answer from the lines, and show it with std::cout.
    return 0;
}
