import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fireball (20056): group the balls by the cell where they land. */
public class Main {
    // From up, clockwise.
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};

    static class Ball {
        int r;
        int c;
        final int mass;
        final int speed;
        final int direction;

        Ball(int r, int c, int mass, int speed, int direction) {
            this.r = r;
            this.c = c;
            this.mass = mass;
            this.speed = speed;
            this.direction = direction;
        }
    }

    public static void main(String[] args) throws IOException {
        int n = next();
        int m = next();
        int rounds = next();
        List<Ball> balls = new ArrayList<>();
        for (int i = 0; i < m; i++) balls.add(new Ball(next() - 1, next() - 1, next(), next(), next()));

        for (int round = 0; round < rounds; round++) {
            Map<Integer, List<Ball>> crowds = new HashMap<>();
            for (Ball ball : balls) {
                // Unlike %, floorMod is never negative.
                ball.r = Math.floorMod(ball.r + DR[ball.direction] * ball.speed, n);
                ball.c = Math.floorMod(ball.c + DC[ball.direction] * ball.speed, n);
                crowds.computeIfAbsent(ball.r * n + ball.c, cell -> new ArrayList<>()).add(ball);
            }
            balls.clear();
            for (List<Ball> crowd : crowds.values()) balls.addAll(crowd.size() == 1 ? crowd : split(crowd));
        }

        int total = 0;
        for (Ball ball : balls) total += ball.mass;
        System.out.println(total);
    }

    static List<Ball> split(List<Ball> crowd) {
        int mass = 0;
        int speed = 0;
        int odd = 0;
        for (Ball ball : crowd) {
            mass += ball.mass;
            speed += ball.speed;
            odd += ball.direction % 2;
        }
        List<Ball> pieces = new ArrayList<>();
        if (mass / 5 == 0) return pieces;
        Ball any = crowd.get(0);
        int first = odd == 0 || odd == crowd.size() ? 0 : 1;
        for (int direction = first; direction < 8; direction += 2) {
            pieces.add(new Ball(any.r, any.c, mass / 5, speed / crowd.size(), direction));
        }
        return pieces;
    }

    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }
}
