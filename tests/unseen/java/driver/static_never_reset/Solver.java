// Résolution du labyrinthe, déjà testé
class Solver {
    static int[][] dist = new int[20][20];
    static int best = -1;
    static String[] m;

    public static int shortestWalk(String maze[]) {
        m = maze;
        for (int i = 0; i < m.length; i++)
            if (m[i].indexOf('S') >= 0) go(i, m[i].indexOf('S'), 1);
        return best;
    }

    static void go(int i, int j, int d) {
        if (i < 0 || j < 0 || i >= m.length || j >= m[0].length() || m[i].charAt(j) == '#') return;
        if (dist[i][j] != 0 && dist[i][j] <= d) return;
        dist[i][j] = d;
        if (m[i].charAt(j) == 'E') { best = d - 1; return; }
        go(i + 1, j, d + 1); go(i, j + 1, d + 1); go(i - 1, j, d + 1); go(i, j - 1, d + 1);
    }
}
