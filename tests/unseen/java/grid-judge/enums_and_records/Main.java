import java.util.*;

enum Direction { UP, DOWN, LEFT, RIGHT }
sealed interface Result permits Found, Blocked {}
record Found(int steps) implements Result {}
record Blocked() implements Result {}
record State(int r, int c, int g) {
    State move(Direction d) {
        return switch (d) {
            case UP -> new State(r - 1, c, g + 1);
            case DOWN -> new State(r + 1, c, g + 1);
            case LEFT -> new State(r, c - 1, g + 1);
            case RIGHT -> new State(r, c + 1, g + 1);
        };
    }
}

public final class Main {
    private Main() {}

    static Result search(boolean[][] open, int goal) {
        var todo = new PriorityQueue<State>(Comparator.comparingInt(s -> s.g() + 2 * goal - s.r() - s.c()));
        todo.add(new State(1, 1, 0));
        while (!todo.isEmpty()) {
            State s = todo.remove();
            if (!open[s.r()][s.c()]) continue;
            open[s.r()][s.c()] = false;
            if (s.r() == goal && s.c() == goal) return new Found(s.g());
            for (Direction d : Direction.values()) todo.add(s.move(d));
        }
        return new Blocked();
    }

    public static void main(final String[] args) {
        try (var in = new Scanner(System.in)) {
            int n = in.nextInt();
            var open = new boolean[n][n];
            for (var row : open) for (int c = 0; c < n; c++) row[c] = in.nextInt() == 0;
            if (search(open, n - 2) instanceof Found f) System.out.printf("%d%n", f.steps());
            else System.out.printf("No solution%n");
        }
    }
}
