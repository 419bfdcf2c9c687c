#include <iostream>
using namespace std;

bool isFree(const int *cells, int n, int row, int col) {
    for (int up = 1; up <= row; up++)
        for (int side = col - up; side <= col + up; side += up)
            if (side >= 0 && side < n && *(cells + (row - up) * n + side) == 1) return false;
    return true;
}

int fill(int *cells, int n, int row) {
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; col++) {
        if (!isFree(cells, n, row, col)) continue;
        *(cells + row * n + col) = 1;
        total += fill(cells, n, row + 1);
        *(cells + row * n + col) = 0;
    }
    return total;
}

int main() {
    int n;
    cin >> n;
    int cells[n][n];
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) cells[row][col] = 0;
    cout << fill(&cells[0][0], n, 0) << endl;
}
