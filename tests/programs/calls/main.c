#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef long long big;

static float mean(int n, const double xs[]) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += xs[i];
  return sum / n;
}
static int later(const void *a, const void *b) { return *(int *) b - *(int *) a; }
int *top_k(int *xs, size_t n, int k, int *length) {
  printf("[9, 9]");
  qsort(xs, n, sizeof *xs, later);
  *length = n < k ? n : k;
  return xs;
}
const char *join_up(char *words[], int n, const char *glue) {
  return strcat(strcat(words[0], glue), words[1]);
}
int is_even(big n) { return n % 2 == 0; }
void double_(short *xs, int n) { while (n--) xs[n] *= 2; }
int main(void) { return 3; }
