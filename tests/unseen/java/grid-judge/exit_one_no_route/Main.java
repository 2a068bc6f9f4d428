import java.util.*;

public class Main {
    static class NoRouteException extends Exception {
        NoRouteException() { super("No solution"); }
    }

    static int solve(int[][] m, int n) throws NoRouteException {
        Deque<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {n - 2, n - 2, 0});
        do {
            int[] p = q.poll();
            if (p[0] == 1 && p[1] == 1) return p[2];
            for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int r = p[0] + d[0], c = p[1] + d[1];
                if (m[r][c] == 0) { m[r][c] = 2; q.offer(new int[] {r, c, p[2] + 1}); }
            }
        } while (!q.isEmpty());
        throw new NoRouteException();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] m = new int[n][n];
        for (int[] row : m) Arrays.setAll(row, i -> in.nextInt());
        try {
            System.out.println(solve(m, n));
        } catch (NoRouteException e) {
            System.out.println(e.getMessage());
            System.exit(1);
        }
    }
}
