#include <iostream>
#include <string>
#include <vector>
using namespace std;

static const int N = 8;

bool isFree(const vector<string> &board, int row, int col) {
    for (int up = 1; up <= row; up++) {
        size_t queen = board[row - up].find('Q');
        if ((int)queen == col || abs((int)queen - col) == up) return false;
    }
    return true;
}

void solve(vector<string> board, int row) {
    if (row == N) {
        for (const string &line : board) cout << line << '\n';
        cout << '\n';
        return;
    }
    for (int col = 0; col < N; col++) {
        if (isFree(board, row, col)) {
            vector<string> next = board;
            next[row][col] = 'Q';
            solve(next, row + 1);
        }
    }
}

int main() { solve(vector<string>(N, string(N, '.')), 0); }
