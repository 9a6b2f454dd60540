// Replicate (23290): fish with the same cell and direction act alike, so only count them.
#include <array>
#include <iostream>
#include <vector>
using namespace std;

// For each of the 16 cells, the fish that face each direction.
using Fish = array<array<long long, 8>, 16>;

// From the left, clockwise.
const int DR[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int DC[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
// Up, left, down, right: the order that breaks ties.
const int SHARK_STEPS[4] = {2, 0, 6, 4};

// The next cell in a direction, or -1 off the board.
int neighbour(int cell, int direction) {
    int r = cell / 4 + DR[direction], c = cell % 4 + DC[direction];
    return r >= 0 && r < 4 && c >= 0 && c < 4 ? r * 4 + c : -1;
}

long long countOn(const Fish &fish, int cell) {
    long long count = 0;
    for (long long facing : fish[cell]) count += facing;
    return count;
}

Fish swim(const Fish &fish, int shark, const array<int, 16> &smell) {
    Fish moved = {};
    for (int cell = 0; cell < 16; cell++) {
        for (int direction = 0; direction < 8; direction++) {
            int to = cell, facing = direction;
            for (int turns = 0; turns < 8; turns++) {
                int tried = (direction - turns + 8) % 8;
                int next = neighbour(cell, tried);
                if (next != -1 && next != shark && smell[next] == 0) {
                    to = next;
                    facing = tried;
                    break;
                }
            }
            moved[to][facing] += fish[cell][direction];
        }
    }
    return moved;
}

vector<int> bestPath(const Fish &fish, int shark) {
    vector<int> best;
    long long most = -1;
    for (int a : SHARK_STEPS) {
        for (int b : SHARK_STEPS) {
            for (int c : SHARK_STEPS) {
                int first = neighbour(shark, a);
                int second = first == -1 ? -1 : neighbour(first, b);
                int third = second == -1 ? -1 : neighbour(second, c);
                if (third == -1) continue;
                // Only the first and the third cell can be the same.
                long long eaten = countOn(fish, first) + countOn(fish, second);
                if (third != first) eaten += countOn(fish, third);
                if (eaten > most) {
                    most = eaten;
                    best = {first, second, third};
                }
            }
        }
    }
    return best;
}

int main() {
    int m, rounds, r, c;
    cin >> m >> rounds;
    Fish fish = {};
    for (int i = 0; i < m; i++) {
        int direction;
        cin >> r >> c >> direction;
        fish[(r - 1) * 4 + c - 1][direction - 1] += 1;
    }
    cin >> r >> c;
    int shark = (r - 1) * 4 + c - 1;

    array<int, 16> smell = {};
    for (int round = 0; round < rounds; round++) {
        Fish moved = swim(fish, shark, smell);
        for (int cell : bestPath(moved, shark)) {
            // It fades once this round, and blocks the next two.
            if (countOn(moved, cell) > 0) smell[cell] = 3;
            moved[cell].fill(0);
            shark = cell;
        }
        for (int cell = 0; cell < 16; cell++) {
            if (smell[cell] > 0) smell[cell] -= 1;
            // The fish as they were at the start of the round are the copies.
            for (int direction = 0; direction < 8; direction++) fish[cell][direction] += moved[cell][direction];
        }
    }

    long long total = 0;
    for (int cell = 0; cell < 16; cell++) total += countOn(fish, cell);
    cout << total << '\n';
}
