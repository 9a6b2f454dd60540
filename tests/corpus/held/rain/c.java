package study.week7;

import java.io.*;
import java.util.*;

class Sky {
  final int[][] D = { {0,-1}, {-1,-1}, {-1,0}, {-1,1}, {0,1}, {1,1}, {1,0}, {1,-1} };
  int n, turn;
  int[][] water = new int[51][51];
  int[][] stamp = new int[51][51]; // 마지막으로 비 온 턴
  Queue<Integer> q = new ArrayDeque<>(); // r*100+c

  void start() {
    for (int r = n - 2; r < n; r++)
      for (int c = 0; c < 2; c++) q.offer(r * 100 + c);
  }

  void go(int dir, int dist) {
    turn++;
    int size = q.size();
    for (int i = 0; i < size; i++) {
      int cur = q.poll();
      int r = Math.floorMod(cur / 100 + D[dir][0] * dist, n);
      int c = Math.floorMod(cur % 100 + D[dir][1] * dist, n);
      q.offer(r * 100 + c);
    }
    for (int cur : q) water[cur / 100][cur % 100]++;

    while (!q.isEmpty()) {
      int cur = q.poll();
      int r = cur / 100, c = cur % 100;
      stamp[r][c] = turn;
      water[r][c] += has(r - 1, c - 1) + has(r - 1, c + 1) + has(r + 1, c - 1) + has(r + 1, c + 1);
    }
  }

  int has(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n) return 0;
    return water[r][c] == 0 ? 0 : 1;
  }

  int dry() {
    int total = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) {
        if (stamp[r][c] != turn && water[r][c] > 1) {
          q.offer(r * 100 + c);
          water[r][c] -= 2;
        }
        total += water[r][c];
      }
    return total;
  }
}

public class Solution21610 {
  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    String[] line = in.readLine().split(" ");
    Sky sky = new Sky();
    sky.n = Integer.parseInt(line[0]);
    int m = Integer.parseInt(line[1]);
    for (int r = 0; r < sky.n; r++) {
      line = in.readLine().split(" ");
      for (int c = 0; c < sky.n; c++) sky.water[r][c] = Integer.parseInt(line[c]);
    }
    sky.start();
    int answer = 0;
    for (int t = 0; t < m; t++) {
      line = in.readLine().split(" ");
      sky.go(Integer.parseInt(line[0]) - 1, Integer.parseInt(line[1]));
      answer = sky.dry();
    }
    out.write(answer + "\n");
    out.flush();
  }
}
