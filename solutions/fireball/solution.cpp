// Fireball (20056): drop every ball into the list of the cell where it lands.
#include <iostream>
#include <vector>
using namespace std;

// From up, clockwise.
const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, 1, 1, 1, 0, -1, -1, -1};

struct Ball {
    int r, c, mass, speed, direction;
};

void split(const vector<Ball> &crowd, vector<Ball> &balls) {
    int count = static_cast<int>(crowd.size());
    int mass = 0, speed = 0, odd = 0;
    for (const Ball &ball : crowd) {
        mass += ball.mass;
        speed += ball.speed;
        odd += ball.direction % 2;
    }
    if (mass / 5 == 0) return;
    int first = odd == 0 || odd == count ? 0 : 1;
    for (int direction = first; direction < 8; direction += 2) {
        balls.push_back({crowd[0].r, crowd[0].c, mass / 5, speed / count, direction});
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, rounds;
    cin >> n >> m >> rounds;
    vector<Ball> balls(m);
    for (Ball &ball : balls) {
        cin >> ball.r >> ball.c >> ball.mass >> ball.speed >> ball.direction;
        ball.r -= 1;
        ball.c -= 1;
    }

    vector<vector<Ball>> cells(n * n);
    for (int round = 0; round < rounds; round++) {
        for (Ball ball : balls) {
            // The ball keeps its true speed. Adding n keeps the remainder from going negative.
            int steps = ball.speed % n;
            ball.r = (ball.r + DR[ball.direction] * steps + n) % n;
            ball.c = (ball.c + DC[ball.direction] * steps + n) % n;
            cells[ball.r * n + ball.c].push_back(ball);
        }
        balls.clear();
        for (vector<Ball> &crowd : cells) {
            if (crowd.empty()) continue;
            if (crowd.size() == 1) {
                balls.push_back(crowd[0]);
            } else {
                split(crowd, balls);
            }
            crowd.clear();
        }
    }

    long long total = 0;
    for (const Ball &ball : balls) total += ball.mass;
    cout << total << '\n';
}
