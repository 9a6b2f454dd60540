// Firestorm (20058): turn into a second board, then melt back into the first.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<int>;

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, -1, 0, 1};

bool isIcy(const Board &ice, int n, int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < n && ice[r * n + c] > 0;
}

void turn(const Board &ice, Board &turned, int n, int size) {
    for (int top = 0; top < n; top += size) {
        for (int left = 0; left < n; left += size) {
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    turned[(top + c) * n + left + size - 1 - r] = ice[(top + r) * n + left + c];
                }
            }
        }
    }
}

// Reads one board and writes the other, so that all cells melt at once.
void melt(const Board &turned, Board &ice, int n) {
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            int amount = turned[r * n + c];
            if (amount > 0) {
                int icy = 0;
                for (int k = 0; k < 4; k++) icy += isIcy(turned, n, r + DR[k], c + DC[k]);
                amount -= icy < 3;
            }
            ice[r * n + c] = amount;
        }
    }
}

// Removes the lump around an icy cell, and returns its size.
int takeLump(Board &ice, int n, int startRow, int startColumn) {
    queue<pair<int, int>> waiting;
    waiting.emplace(startRow, startColumn);
    ice[startRow * n + startColumn] = 0;
    int cells = 0;
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        cells++;
        for (int k = 0; k < 4; k++) {
            int nr = r + DR[k], nc = c + DC[k];
            if (isIcy(ice, n, nr, nc)) {
                ice[nr * n + nc] = 0;
                waiting.emplace(nr, nc);
            }
        }
    }
    return cells;
}

int main() {
    ios::sync_with_stdio(false);
    int order, casts;
    cin >> order >> casts;
    int n = 1 << order;
    Board ice(n * n), turned(n * n);
    for (int &amount : ice) cin >> amount;

    for (int cast = 0; cast < casts; cast++) {
        int level;
        cin >> level;
        turn(ice, turned, n, 1 << level);
        melt(turned, ice, n);
    }

    long long total = 0;
    for (int amount : ice) total += amount;
    int largest = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (ice[r * n + c] > 0) largest = max(largest, takeLump(ice, n, r, c));
        }
    }
    cout << total << '\n' << largest << '\n';
}
