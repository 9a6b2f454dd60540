// Rain (21610): keep the clouds in a list, and mark the rained-on cells on a second board.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

// From the left, clockwise. The odd indices are the diagonals.
const int DR[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int DC[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

int main() {
    ios::sync_with_stdio(false);
    int n, moves;
    cin >> n >> moves;
    vector<int> water(n * n);
    for (int &amount : water) cin >> amount;

    vector<pair<int, int>> clouds = {{n - 1, 0}, {n - 1, 1}, {n - 2, 0}, {n - 2, 1}};
    for (int move = 0; move < moves; move++) {
        int d, s;
        cin >> d >> s;
        // Going up or left by s is going down or right by n - s.
        int down = (DR[d - 1] * (s % n) + n) % n;
        int right = (DC[d - 1] * (s % n) + n) % n;

        vector<char> rained(n * n, false);
        for (auto &[r, c] : clouds) {
            r += down;
            c += right;
            if (r >= n) r -= n;
            if (c >= n) c -= n;
            water[r * n + c] += 1;
            rained[r * n + c] = true;
        }

        // Only after all rain has fallen, and without wrapping.
        for (auto [r, c] : clouds) {
            int wet = 0;
            for (int k = 1; k < 8; k += 2) {
                int nr = r + DR[k], nc = c + DC[k];
                if (nr >= 0 && nr < n && nc >= 0 && nc < n && water[nr * n + nc] > 0) wet++;
            }
            water[r * n + c] += wet;
        }

        clouds.clear();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!rained[r * n + c] && water[r * n + c] >= 2) {
                    water[r * n + c] -= 2;
                    clouds.emplace_back(r, c);
                }
            }
        }
    }

    long long total = 0;
    for (int amount : water) total += amount;
    cout << total << '\n';
}
