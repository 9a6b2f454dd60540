import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Tornado (20057): describe the shares as "ahead" and "aside", and one table serves all four directions. */
public class Main {
    // Cells ahead, cells aside, percent.
    static final int[][] SHARES = {
        {2, 0, 5}, {1, -1, 10}, {1, 1, 10}, {0, -1, 7}, {0, 1, 7}, {0, -2, 2}, {0, 2, 2}, {-1, -1, 1}, {-1, 1, 1},
    };
    // Left, down, right, up.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {-1, 0, 1, 0};

    static int n;
    static int[][] sand;
    static int lost;

    public static void main(String[] args) throws IOException {
        n = next();
        sand = new int[n][n];
        for (int[] row : sand) {
            for (int c = 0; c < n; c++) row[c] = next();
        }

        int r = n / 2;
        int c = n / 2;
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            // The legs are 1, 1, 2, 2, ... cells long, and the last one stops at the corner.
            for (int step = 0; step < Math.min(leg / 2 + 1, n - 1); step++) {
                r += DR[leg % 4];
                c += DC[leg % 4];
                scatter(r, c, DR[leg % 4], DC[leg % 4]);
            }
        }
        System.out.println(lost);
    }

    static void scatter(int r, int c, int dr, int dc) {
        int amount = sand[r][c];
        int rest = amount;
        sand[r][c] = 0;
        for (int[] share : SHARES) {
            int part = amount * share[2] / 100;
            drop(r + share[0] * dr + share[1] * dc, c + share[0] * dc + share[1] * dr, part);
            rest -= part;
        }
        drop(r + dr, c + dc, rest);
    }

    static void drop(int r, int c, int amount) {
        if (r >= 0 && r < n && c >= 0 && c < n) {
            sand[r][c] += amount;
        } else {
            lost += amount;
        }
    }

    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }
}
