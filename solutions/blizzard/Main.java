import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

/** Blizzard (21611): unroll the spiral into one line, and work on that. */
public class Main {
    // Up, down, left, right.
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    // The spiral goes left, down, right, up.
    static final int[] SPIRAL = {2, 1, 3, 0};

    static List<Integer> marbles = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        int n = next();
        int casts = next();
        int[][] board = new int[n][n];
        for (int[] row : board) {
            for (int c = 0; c < n; c++) row[c] = next();
        }

        int[][] place = new int[n][n];
        int r = n / 2;
        int c = n / 2;
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            for (int step = 0; step < Math.min(leg / 2 + 1, n - 1); step++) {
                r += DR[SPIRAL[leg % 4]];
                c += DC[SPIRAL[leg % 4]];
                place[r][c] = marbles.size();
                marbles.add(board[r][c]);
            }
        }

        int total = 0;
        for (int cast = 0; cast < casts; cast++) {
            int d = next() - 1;
            int s = next();
            for (int distance = 1; distance <= s; distance++) {
                int at = place[n / 2 + DR[d] * distance][n / 2 + DC[d] * distance];
                if (at < marbles.size()) marbles.set(at, 0);
            }
            marbles.removeIf(marble -> marble == 0);
            for (int score = burst(); score > 0; score = burst()) total += score;
            regroup(n * n - 1);
        }
        System.out.println(total);
    }

    /** One wave: all long runs burst together. Returns their score. */
    static int burst() {
        List<Integer> kept = new ArrayList<>();
        int score = 0;
        for (int start = 0; start < marbles.size(); start = runEnd(start)) {
            List<Integer> run = marbles.subList(start, runEnd(start));
            if (run.size() >= 4) {
                score += run.size() * run.get(0);
            } else {
                kept.addAll(run);
            }
        }
        marbles = kept;
        return score;
    }

    static void regroup(int capacity) {
        List<Integer> pairs = new ArrayList<>();
        for (int start = 0; start < marbles.size() && pairs.size() < capacity; start = runEnd(start)) {
            pairs.add(runEnd(start) - start);
            pairs.add(marbles.get(start));
        }
        marbles = pairs;
    }

    /** The index just past the run that starts here. */
    static int runEnd(int start) {
        int end = start;
        while (end < marbles.size() && marbles.get(end).equals(marbles.get(start))) end++;
        return end;
    }

    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }
}
