// Blizzard (21611): unroll the spiral into one line, and work on that.
#include <iostream>
#include <vector>
using namespace std;

using Line = vector<int>;

// The index just past the run that starts at `start`.
size_t runEnd(const Line &marbles, size_t start) {
    size_t end = start;
    while (end < marbles.size() && marbles[end] == marbles[start]) end++;
    return end;
}

Line slide(const Line &marbles) {
    Line closed;
    for (int marble : marbles) {
        if (marble != 0) closed.push_back(marble);
    }
    return closed;
}

// One wave: all long runs burst together. Returns their score.
int burst(Line &marbles) {
    Line kept;
    int score = 0;
    for (size_t start = 0, end = 0; start < marbles.size(); start = end) {
        end = runEnd(marbles, start);
        int count = static_cast<int>(end - start);
        if (count >= 4) {
            score += count * marbles[start];
        } else {
            kept.insert(kept.end(), count, marbles[start]);
        }
    }
    marbles.swap(kept);
    return score;
}

Line regroup(const Line &marbles, size_t capacity) {
    Line pairs;
    for (size_t start = 0, end = 0; start < marbles.size() && pairs.size() < capacity; start = end) {
        end = runEnd(marbles, start);
        pairs.push_back(static_cast<int>(end - start));
        pairs.push_back(marbles[start]);
    }
    return pairs;
}

int main() {
    ios::sync_with_stdio(false);
    int n, casts;
    cin >> n >> casts;
    vector<int> board(n * n);
    for (int &marble : board) cin >> marble;

    // Left, down, right, up, in legs of 1, 1, 2, 2, ...
    const int SPIRAL_DR[4] = {0, 1, 0, -1}, SPIRAL_DC[4] = {-1, 0, 1, 0};
    vector<size_t> place(n * n);
    Line marbles;
    for (int leg = 0, r = n / 2, c = n / 2; r > 0 || c > 0; leg++) {
        for (int step = 0; step < leg / 2 + 1 && (r > 0 || c > 0); step++) {
            r += SPIRAL_DR[leg % 4];
            c += SPIRAL_DC[leg % 4];
            place[r * n + c] = marbles.size();
            marbles.push_back(board[r * n + c]);
        }
    }

    // Up, down, left, right.
    const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
    long long total = 0;
    for (int cast = 0; cast < casts; cast++) {
        int d, s;
        cin >> d >> s;
        for (int distance = 1; distance <= s; distance++) {
            size_t at = place[(n / 2 + DR[d - 1] * distance) * n + n / 2 + DC[d - 1] * distance];
            if (at < marbles.size()) marbles[at] = 0;
        }
        marbles = slide(marbles);
        while (int score = burst(marbles)) total += score;
        marbles = regroup(marbles, n * n - 1);
    }
    cout << total << '\n';
}
