#include <stdio.h>
#include <stdlib.h>
#define N 8

int queens[N];

int conflicts(void) {
    int count = 0;
    for (int b = 0; b < N; b++)
        for (int a = 0; a < b; a++) count += queens[a] == queens[b] || abs(queens[a] - queens[b]) == b - a;
    return count;
}

int main(void) {
    while (conflicts() > 0) {
        int row = rand() % N, best = rand() % N, fewest = N * N;
        for (int col = 0; col < N; col++) {
            queens[row] = col;
            int score = conflicts() * 2 + rand() % 3;
            if (score < fewest) {
                fewest = score;
                best = col;
            }
        }
        queens[row] = best;
    }
    for (int row = 0; row < N; row++) printf("%d ", queens[row]);
    printf("\n");
    return 0;
}
