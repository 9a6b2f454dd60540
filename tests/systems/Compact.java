// Rain as a compact file of Java 25.
import module java.base;

final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1};
final int[] DC = {-1, -1, 0, 1, 1, 1, 0, -1};
int n;
int[][] water;

public void main() {
    int[] head = line();
    n = head[0];
    water = new int[n][];
    for (int r = 0; r < n; r++) water[r] = line();
    List<Cell> clouds = List.of(new Cell(n - 1, 0), new Cell(n - 1, 1), new Cell(n - 2, 0), new Cell(n - 2, 1));
    for (int move = 0; move < head[1]; move++) {
        int[] order = line();
        Set<Cell> rained = new LinkedHashSet<>();
        for (Cell cloud : clouds) {
            int r = Math.floorMod(cloud.r() + DR[order[0] - 1] * order[1], n);
            int c = Math.floorMod(cloud.c() + DC[order[0] - 1] * order[1], n);
            water[r][c] += 1;
            rained.add(new Cell(r, c));
        }
        for (Cell cell : rained) water[cell.r()][cell.c()] += wetDiagonals(cell.r(), cell.c());
        clouds = evaporate(rained);
    }
    int total = 0;
    for (int[] row : water) total += Arrays.stream(row).sum();
    IO.println(total);
}

record Cell(int r, int c) {}

int wetDiagonals(int r, int c) {
    int count = 0;
    for (int k = 1; k < 8; k += 2) {
        int nr = r + DR[k];
        int nc = c + DC[k];
        if (nr >= 0 && nr < n && nc >= 0 && nc < n && water[nr][nc] > 0) count++;
    }
    return count;
}

List<Cell> evaporate(Set<Cell> rained) {
    List<Cell> clouds = new ArrayList<>();
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (water[r][c] >= 2 && !rained.contains(new Cell(r, c))) {
                water[r][c] -= 2;
                clouds.add(new Cell(r, c));
            }
        }
    }
    return clouds;
}

static int[] line() {
    return Arrays.stream(IO.readln().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
}
