// Rain in C++11, with each kind of container that the probes show.
#include <bits/stdc++.h>
using namespace std;

const int DR[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int DC[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

int main() {
    int n, moves;
    cin >> n >> moves;
    vector<vector<int>> water(n, vector<int>(n));
    for (auto &row : water) {
        for (int &amount : row) cin >> amount;
    }
    queue<tuple<int, int>> clouds;
    for (int k = 0; k < 4; k++) clouds.emplace(n - 1 - k / 2, k % 2);
    while (moves--) {
        int d, s;
        cin >> d >> s;
        set<pair<int, int>> rained;
        while (!clouds.empty()) {
            int r = (get<0>(clouds.front()) + DR[d - 1] * s + 50 * n) % n;
            int c = (get<1>(clouds.front()) + DC[d - 1] * s + 50 * n) % n;
            clouds.pop();
            water[r][c] += 1;
            rained.emplace(r, c);
        }
        for (auto cell : rained) {
            int wet = 0;
            for (int k = 1; k < 8; k += 2) {
                int nr = cell.first + DR[k], nc = cell.second + DC[k];
                if (nr >= 0 && nr < n && nc >= 0 && nc < n && water[nr][nc] > 0) wet++;
            }
            water[cell.first][cell.second] += wet;
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (water[r][c] >= 2 && !rained.count({r, c})) {
                    water[r][c] -= 2;
                    clouds.emplace(r, c);
                }
            }
        }
    }
    int total = 0;
    for (auto &row : water) total += accumulate(row.begin(), row.end(), 0);
    cout << total << '\n';
}
