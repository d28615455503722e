#include <stdio.h>

int total(int numbers[], int count) {
  int sum = 0;
  for (int i = 0; i < count; i++) sum += numbers[i];
  return sum;
}

int main(void) {
  int numbers[100], count = 0;
  while (count < 100 && scanf("%d", &numbers[count]) == 1) count++;
  printf("%d\n", total(numbers, count));
}
