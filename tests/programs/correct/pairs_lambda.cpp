#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <vector>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)

signed main() {
    int n, total = 0;
    std::cin >> n;
    std::vector<std::pair<int, int>> queens;
    std::function<void(int)> search = [&](int row) {
        if (row == n) {
            total++;
            return;
        }
        rep(col, n) {
            bool isFree = std::none_of(queens.begin(), queens.end(), [&](const std::pair<int, int> &queen) {
                return queen.second == col || std::abs(queen.second - col) == row - queen.first;
            });
            if (!isFree) continue;
            queens.push_back({row, col});
            search(row + 1);
            queens.pop_back();
        }
    };
    search(0);
    std::cout << total << "\n";
}
