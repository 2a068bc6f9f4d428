public class Solver {
    static int best = Integer.MAX_VALUE;

    public static int shortestWalk(String[] maze) {
        char[][] g = new char[maze.length][];
        for (int i = 0; i < g.length; i++) g[i] = maze[i].toCharArray();
        for (int i = 0; i < g.length; i++)
            if (maze[i].contains("S")) explore(g, i, maze[i].indexOf('S'), 0);
        return best == Integer.MAX_VALUE ? -1 : best;
    }

    static void explore(char[][] g, int r, int c, int len) {
        if (r < 0 || c < 0 || r >= g.length || c >= g[0].length || g[r][c] == '#') return;
        if (g[r][c] == 'E') { best = Math.min(best, len); return; }
        g[r][c] = '#';
        explore(g, r + 1, c, len + 1);
        explore(g, r - 1, c, len + 1);
        explore(g, r, c + 1, len + 1);
        explore(g, r, c - 1, len + 1);
        g[r][c] = '.';
    }
}
