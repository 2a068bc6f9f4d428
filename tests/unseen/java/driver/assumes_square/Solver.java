import java.util.*;

public class Solver {
    public static int shortestWalk(String[] maze) {
        int h = maze.length, w = maze[0].length();
        boolean[][] seen = new boolean[h][h];
        Queue<int[]> q = new LinkedList<>();
        for (int r = 0; r < h; r++)
            if (maze[r].contains("S")) q.add(new int[] {r, maze[r].indexOf('S'), 0});
        while (!q.isEmpty()) {
            int[] p = q.poll();
            int r = p[0], c = p[1];
            if (r < 0 || c < 0 || r >= h || c >= w || seen[r][c] || maze[r].charAt(c) == '#') continue;
            seen[r][c] = true;
            if (maze[r].charAt(c) == 'E') return p[2];
            q.add(new int[] {r + 1, c, p[2] + 1});
            q.add(new int[] {r - 1, c, p[2] + 1});
            q.add(new int[] {r, c + 1, p[2] + 1});
            q.add(new int[] {r, c - 1, p[2] + 1});
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(shortestWalk(new String[] {"S.#", "..E"}));
    }
}
