#include <iostream>
#include <vector>

int total(std::vector<int> numbers) {
  int sum = 0;
  for (int number : numbers) sum += number;
  return sum;
}

int main() {
  std::vector<int> numbers;
  for (int number; std::cin >> number;) numbers.push_back(number);
  std::cout << total(numbers) << "\n";
}
