package algo.day0412;

import java.io.*;
import java.util.*;

public class Blizzard {
    static class Group {
        int cnt, num;
        Group(int cnt, int num) { this.cnt = cnt; this.num = num; }
    }

    static StreamTokenizer tk = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int ni() throws IOException { tk.nextToken(); return (int) tk.nval; }

    int size, total, point;
    int[] beads;
    Deque<Group> dq = new ArrayDeque<>();

    // 상어 기준 상대좌표 -> 칸 번호
    int index(int r, int c) {
        int k = Math.max(Math.abs(r), Math.abs(c));
        int end = (2 * k + 1) * (2 * k + 1) - 1;
        if (r == -k) return end - (c + k);
        if (c == k) return end - 2 * k - (r + k);
        if (r == k) return end - 4 * k - (k - c);
        return end - 6 * k - (k - r);
    }

    void push(Deque<Group> to, int cnt, int num) {
        if (!to.isEmpty() && to.peekLast().num == num) to.peekLast().cnt += cnt;
        else to.addLast(new Group(cnt, num));
    }

    void ice(int d, int s) {
        for (int i = 1; i <= s; i++) {
            switch (d) {
                case 1: beads[index(-i, 0)] = -1; break;
                case 2: beads[index(i, 0)] = -1; break;
                case 3: beads[index(0, -i)] = -1; break;
                case 4: beads[index(0, i)] = -1; break;
            }
        }
        dq.clear();
        for (int i = 1; i < total; i++)
            if (beads[i] > 0) push(dq, 1, beads[i]);
    }

    void chain() {
        boolean again = true;
        while (again) {
            again = false;
            Deque<Group> next = new ArrayDeque<>();
            for (Group g : dq) {
                if (g.cnt > 3) {
                    point += g.cnt * g.num;
                    again = true;
                } else push(next, g.cnt, g.num);
            }
            dq = next;
        }
    }

    void refill() {
        Arrays.fill(beads, 0);
        int p = 1;
        while (!dq.isEmpty() && p < total) {
            Group g = dq.pollFirst();
            beads[p++] = g.cnt;
            beads[p++] = g.num;
        }
    }

    void run() throws IOException {
        size = ni();
        int magic = ni();
        total = size * size;
        beads = new int[total];
        for (int r = -size / 2; r <= size / 2; r++)
            for (int c = -size / 2; c <= size / 2; c++)
                beads[index(r, c)] = ni();
        for (int i = 0; i < magic; i++) {
            int d = ni(), s = ni();
            ice(d, s);
            chain();
            refill();
        }
        System.out.println(point);
    }

    public static void main(String[] args) throws IOException {
        new Blizzard().run();
    }
}
