// Tornado (20057): describe the shares as "ahead" and "aside", and one table serves all four directions.
#include <iostream>
#include <vector>
using namespace std;

struct Share {
    int ahead, aside, percent;
};

const Share SHARES[9] = {{2, 0, 5}, {1, -1, 10}, {1, 1, 10}, {0, -1, 7}, {0, 1, 7},
                         {0, -2, 2}, {0, 2, 2}, {-1, -1, 1}, {-1, 1, 1}};
// Left, down, right, up.
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {-1, 0, 1, 0};

// Several times faster than `cin >> value`, which tells on a large board.
int readNumber() {
    streambuf &in = *cin.rdbuf();
    int letter = in.sbumpc(), value = 0;
    while (letter != EOF && letter < '0') letter = in.sbumpc();
    for (; letter >= '0'; letter = in.sbumpc()) value = value * 10 + (letter - '0');
    return value;
}

int main() {
    ios::sync_with_stdio(false);
    int n = readNumber();
    vector<long long> sand(n * n);
    for (long long &amount : sand) amount = readNumber();

    long long lost = 0;
    auto drop = [&](int r, int c, long long amount) {
        if (r >= 0 && r < n && c >= 0 && c < n) {
            sand[r * n + c] += amount;
        } else {
            lost += amount;
        }
    };

    int r = n / 2, c = n / 2;
    for (int leg = 0; r > 0 || c > 0; leg++) {
        int dr = DR[leg % 4], dc = DC[leg % 4];
        // The legs are 1, 1, 2, 2, ... cells long, and the last one stops at the corner.
        for (int step = 0; step < leg / 2 + 1 && (r > 0 || c > 0); step++) {
            r += dr;
            c += dc;
            long long all = sand[r * n + c], rest = all;
            sand[r * n + c] = 0;
            for (auto [ahead, aside, percent] : SHARES) {
                long long share = all * percent / 100;
                drop(r + ahead * dr + aside * dc, c + ahead * dc + aside * dr, share);
                rest -= share;
            }
            drop(r + dr, c + dc, rest);
        }
    }
    cout << lost << '\n';
}
