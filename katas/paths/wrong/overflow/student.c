#include <stdio.h>

int main(void) {
    int t, h, w;
    char line[20];
    scanf("%d", &t);
    while (t--) {
        int ways[16] = {0, 1};
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++) {
            scanf("%s", line);
            for (int j = 1; j <= w; j++) {
                if (line[j - 1] == '#') ways[j] = 0;
                else ways[j] += ways[j - 1];
            }
        }
        int answer = ways[w] * ways[w];
        printf("%d\n", answer);
    }
    return 0;
}
