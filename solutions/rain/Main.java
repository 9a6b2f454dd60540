import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rain (21610): keep the clouds in a list, and mark the rained-on cells on a second board. */
public class Main {
    // From the left, clockwise. The odd indices are the diagonals.
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DC = {-1, -1, 0, 1, 1, 1, 0, -1};

    static int n;
    static int[][] water;

    public static void main(String[] args) throws IOException {
        n = next();
        int moves = next();
        water = new int[n][n];
        for (int[] row : water) {
            for (int c = 0; c < n; c++) row[c] = next();
        }

        List<int[]> clouds =
                Arrays.asList(new int[] {n - 1, 0}, new int[] {n - 1, 1}, new int[] {n - 2, 0}, new int[] {n - 2, 1});
        for (int move = 0; move < moves; move++) {
            int d = next() - 1;
            int s = next();
            boolean[][] rained = new boolean[n][n];
            for (int[] cloud : clouds) {
                // Unlike %, floorMod is never negative.
                cloud[0] = Math.floorMod(cloud[0] + DR[d] * s, n);
                cloud[1] = Math.floorMod(cloud[1] + DC[d] * s, n);
                water[cloud[0]][cloud[1]] += 1;
                rained[cloud[0]][cloud[1]] = true;
            }
            // Only after all rain has fallen.
            for (int[] cloud : clouds) water[cloud[0]][cloud[1]] += wetDiagonals(cloud[0], cloud[1]);
            clouds = evaporate(rained);
        }

        int total = 0;
        for (int[] row : water) {
            for (int amount : row) total += amount;
        }
        System.out.println(total);
    }

    static int wetDiagonals(int r, int c) {
        int count = 0;
        for (int k = 1; k < 8; k += 2) {
            int nr = r + DR[k];
            int nc = c + DC[k];
            if (nr >= 0 && nr < n && nc >= 0 && nc < n && water[nr][nc] > 0) count++;
        }
        return count;
    }

    static List<int[]> evaporate(boolean[][] rained) {
        List<int[]> clouds = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!rained[r][c] && water[r][c] >= 2) {
                    water[r][c] -= 2;
                    clouds.add(new int[] {r, c});
                }
            }
        }
        return clouds;
    }

    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }
}
