import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Replicate (23290): fish with the same cell and direction act alike, so only count them. */
public class Main {
    // From the left, clockwise.
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DC = {-1, -1, 0, 1, 1, 1, 0, -1};
    // Up, left, down, right: the order that breaks ties.
    static final int[] SHARK_STEPS = {2, 0, 6, 4};

    // Cells are numbered 0 to 15, row by row.
    static int[][] fish = new int[16][8];
    static int[] smell = new int[16];
    static int shark;

    public static void main(String[] args) throws IOException {
        int m = next();
        int rounds = next();
        for (int i = 0; i < m; i++) fish[nextCell()][next() - 1] += 1;
        shark = nextCell();

        for (int round = 0; round < rounds; round++) {
            int[][] moved = swim();
            for (int cell : bestPath(moved)) {
                // It fades once this round, and blocks the next two.
                if (sum(moved[cell]) > 0) smell[cell] = 3;
                moved[cell] = new int[8];
                shark = cell;
            }
            for (int cell = 0; cell < 16; cell++) {
                if (smell[cell] > 0) smell[cell] -= 1;
                // The fish as they were at the start of the round are the copies.
                for (int direction = 0; direction < 8; direction++) fish[cell][direction] += moved[cell][direction];
            }
        }

        int total = 0;
        for (int[] school : fish) total += sum(school);
        System.out.println(total);
    }

    static int[][] swim() {
        int[][] moved = new int[16][8];
        for (int cell = 0; cell < 16; cell++) {
            for (int direction = 0; direction < 8; direction++) {
                int facing = wayOut(cell, direction);
                if (facing == -1) {
                    moved[cell][direction] += fish[cell][direction];
                } else {
                    moved[neighbour(cell, facing)][facing] += fish[cell][direction];
                }
            }
        }
        return moved;
    }

    /** The first open direction, turning anticlockwise, or -1 if there is none. */
    static int wayOut(int cell, int direction) {
        for (int turns = 0; turns < 8; turns++) {
            int facing = Math.floorMod(direction - turns, 8);
            int to = neighbour(cell, facing);
            if (to != -1 && to != shark && smell[to] == 0) return facing;
        }
        return -1;
    }

    static int[] bestPath(int[][] moved) {
        int[] best = {};
        int most = -1;
        // Counting to 64 in base 4 tries the paths in the order that breaks ties.
        for (int code = 0; code < 64; code++) {
            int first = neighbour(shark, SHARK_STEPS[code / 16]);
            int second = neighbour(first, SHARK_STEPS[code / 4 % 4]);
            int third = neighbour(second, SHARK_STEPS[code % 4]);
            if (third == -1) continue;
            // Only the first and the third cell can be the same.
            int eaten = sum(moved[first]) + sum(moved[second]) + (third == first ? 0 : sum(moved[third]));
            if (eaten > most) {
                most = eaten;
                best = new int[] {first, second, third};
            }
        }
        return best;
    }

    /** The next cell in a direction. Off the board is -1, and there is no way back from there. */
    static int neighbour(int cell, int direction) {
        int r = cell / 4 + DR[direction];
        int c = cell % 4 + DC[direction];
        return cell != -1 && r >= 0 && r < 4 && c >= 0 && c < 4 ? r * 4 + c : -1;
    }

    static int sum(int[] school) {
        int count = 0;
        for (int facing : school) count += facing;
        return count;
    }

    static int nextCell() throws IOException {
        return (next() - 1) * 4 + next() - 1;
    }

    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }
}
