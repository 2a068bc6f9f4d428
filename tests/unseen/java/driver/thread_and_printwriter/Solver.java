import java.io.PrintWriter;
import java.util.*;

public class Solver {
    private final String cells;
    private final int w;
    private final int[] best;

    private Solver(String[] maze) {
        w = maze[0].length() + 1;
        cells = String.join("#", maze);
        best = new int[cells.length()];
        Arrays.fill(best, 9999);
    }

    private void dfs(int p, int d) {
        if (p < 0 || p >= best.length || cells.charAt(p) == '#' || best[p] <= d) return;
        best[p] = d;
        for (int k : new int[] {1, w, -1, -w}) dfs(p + k, d + 1);
    }

    public static int shortestWalk(String[] maze) {
        Solver s = new Solver(maze);
        Thread t = new Thread(null, () -> s.dfs(s.cells.indexOf('S'), 0), "dfs", 1 << 26);
        t.start();
        try { t.join(); } catch (InterruptedException e) { e.printStackTrace(); }
        int d = s.best[s.cells.indexOf('E')];
        try (PrintWriter log = new PrintWriter(System.out)) {
            log.println("distance = " + d);
        }
        return d == 9999 ? -1 : d;
    }
}
