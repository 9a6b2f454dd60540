package week07;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

class Ball {
  int dir, speed, mass;
  Ball(int mass, int speed, int dir) { this.mass = mass; this.speed = speed; this.dir = dir; }
}

public class Solution_20056 {
  static final int[] DX = {0, 1, 1, 1, 0, -1, -1, -1};
  static final int[] DY = {-1, -1, 0, 1, 1, 1, 0, -1};
  static final int[] STRAIGHT = {0, 2, 4, 6};
  static final int[] DIAGONAL = {1, 3, 5, 7};
  int size;
  Map<Integer, List<Ball>> board = new HashMap<>(); // key = y * 100 + x

  void put(Map<Integer, List<Ball>> target, int y, int x, Ball b) {
    int key = y * 100 + x;
    if (!target.containsKey(key)) target.put(key, new LinkedList<>());
    target.get(key).add(b);
  }

  void command() {
    Map<Integer, List<Ball>> next = new HashMap<>();
    for (int key : board.keySet()) {
      for (Ball b : board.get(key)) {
        int y = Math.floorMod(key / 100 + DY[b.dir] * b.speed, size);
        int x = Math.floorMod(key % 100 + DX[b.dir] * b.speed, size);
        put(next, y, x, b);
      }
    }
    board = next;

    for (List<Ball> balls : board.values()) {
      int cnt = balls.size();
      if (cnt < 2) continue;
      int totalMass = 0;
      int totalSpeed = 0;
      int oddCnt = 0;
      for (Ball b : balls) {
        totalMass += b.mass;
        totalSpeed += b.speed;
        oddCnt += b.dir % 2;
      }
      balls.clear();
      if (totalMass < 5) continue; // 질량 0이면 소멸
      int[] dirs = (oddCnt == 0 || oddCnt == cnt) ? STRAIGHT : DIAGONAL;
      for (int d : dirs) balls.add(new Ball(totalMass / 5, totalSpeed / cnt, d));
    }
  }

  int total() {
    int sum = 0;
    for (List<Ball> balls : board.values())
      for (Ball b : balls) sum += b.mass;
    return sum;
  }

  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    Solution_20056 sol = new Solution_20056();
    String[] line = in.readLine().split(" ");
    sol.size = Integer.parseInt(line[0]);
    int m = Integer.parseInt(line[1]);
    int k = Integer.parseInt(line[2]);
    for (int i = 0; i < m; i++) {
      int[] v = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
      sol.put(sol.board, v[0] % sol.size, v[1] % sol.size, new Ball(v[2], v[3], v[4])); // N번은 0번으로
    }
    for (int i = 1; i <= k; i++) sol.command();
    System.out.print(sol.total());
  }
}
