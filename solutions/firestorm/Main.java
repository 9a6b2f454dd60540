import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

/** Firestorm (20058): each phase reads the old board and writes a new one. */
public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, -1, 0, 1};

    static int n;
    static int[][] ice;

    public static void main(String[] args) throws IOException {
        n = 1 << next();
        int casts = next();
        ice = new int[n][n];
        for (int[] row : ice) {
            for (int c = 0; c < n; c++) row[c] = next();
        }
        for (int cast = 0; cast < casts; cast++) {
            ice = turned(1 << next());
            ice = melted();
        }

        int total = 0;
        int largest = 0;
        boolean[][] seen = new boolean[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                total += ice[r][c];
                if (ice[r][c] > 0 && !seen[r][c]) largest = Math.max(largest, lumpSize(r, c, seen));
            }
        }
        System.out.println(total);
        System.out.println(largest);
    }

    static int[][] turned(int size) {
        int[][] turned = new int[n][n];
        for (int top = 0; top < n; top += size) {
            for (int left = 0; left < n; left += size) {
                for (int r = 0; r < size; r++) {
                    for (int c = 0; c < size; c++) turned[top + c][left + size - 1 - r] = ice[top + r][left + c];
                }
            }
        }
        return turned;
    }

    static int[][] melted() {
        int[][] melted = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int icy = 0;
                for (int k = 0; k < 4; k++) {
                    if (isIcy(r + DR[k], c + DC[k])) icy++;
                }
                melted[r][c] = ice[r][c] > 0 && icy < 3 ? ice[r][c] - 1 : ice[r][c];
            }
        }
        return melted;
    }

    static boolean isIcy(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n && ice[r][c] > 0;
    }

    static int lumpSize(int startRow, int startColumn, boolean[][] seen) {
        Queue<int[]> waiting = new ArrayDeque<>();
        waiting.add(new int[] {startRow, startColumn});
        seen[startRow][startColumn] = true;
        int size = 0;
        while (!waiting.isEmpty()) {
            int[] cell = waiting.remove();
            size++;
            for (int k = 0; k < 4; k++) {
                int nr = cell[0] + DR[k];
                int nc = cell[1] + DC[k];
                if (isIcy(nr, nc) && !seen[nr][nc]) {
                    seen[nr][nc] = true;
                    waiting.add(new int[] {nr, nc});
                }
            }
        }
        return size;
    }

    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }
}
