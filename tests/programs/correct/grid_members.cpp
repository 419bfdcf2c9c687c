#include <bitset>
#include <iostream>
#include <map>
#include <set>

class Puzzle {
  public:
    explicit Puzzle(int n) : n{n}, cells{new char *[n]} {
        for (int row = 0; row < n; row++) {
            cells[row] = new char[n];
            for (int col = 0; col < n; col++) cells[row][col] = '.';
        }
    }

    int count(int row);

  private:
    int n;
    char **cells;
    std::bitset<32> columns;
    std::set<int> rising;
    std::map<int, bool> falling;
};

int Puzzle::count(int row) {
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; ++col) {
        if (columns[col] || rising.count(row + col) || falling[row - col]) continue;
        this->cells[row][col] = 'Q';
        columns.set(col);
        rising.insert(row + col);
        falling[row - col] = true;
        total += count(row + 1);
        falling[row - col] = false;
        rising.erase(row + col);
        columns.reset(col);
        this->cells[row][col] = '.';
    }
    return total;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::cout << Puzzle(n).count(0) << '\n';
}
