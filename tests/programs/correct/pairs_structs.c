#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int row;
    int col;
} Queen;

static int search(Queen *queens, int placed, int n) {
    int total = 0;
    if (placed == n) return 1;
    for (int col = 0; col < n; col++) {
        register int k = 0;
        while (k < placed && queens[k].col != col && abs(queens[k].col - col) != placed - queens[k].row) k++;
        if (k < placed) continue;
        queens[placed].row = placed;
        queens[placed].col = col;
        total += search(queens, placed + 1, n);
    }
    return total;
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    Queen *queens = malloc(n * sizeof *queens);
    printf("%d solutions\n", search(queens, 0, n));
    free(queens);
    return 0;
}
