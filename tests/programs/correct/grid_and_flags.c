#include <stdbool.h>
#include <stdio.h>
#define N 8

char board[N][N];
bool column[N], rising[2 * N], falling[2 * N];

void show(void) {
    for (int row = 0; row < N; row++) {
        for (int col = 0; col < N; col++) printf("%c ", board[row][col] == 'Q' ? 'Q' : '.');
        printf("\n");
    }
    printf("\n");
}

void solve(int row) {
    if (row == N) {
        show();
        return;
    }
    for (int col = 0; col < N; col++) {
        if (column[col] || rising[row + col] || falling[row - col + N]) continue;
        board[row][col] = 'Q';
        column[col] = rising[row + col] = falling[row - col + N] = true;
        solve(row + 1);
        column[col] = rising[row + col] = falling[row - col + N] = false;
        board[row][col] = 0;
    }
}

int main(void) {
    solve(0);
    return 0;
}
