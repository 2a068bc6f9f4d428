import java.util.ArrayDeque;
import java.util.Deque;

public class Solver {
    static final int[][] MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static int shortestWalk(String[] maze) {
        int height = maze.length, width = maze[0].length();
        int start = String.join("", maze).indexOf('S');
        boolean[][] seen = new boolean[height][width];
        seen[start / width][start % width] = true;
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start / width, start % width, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.pollFirst();
            if (maze[at[0]].charAt(at[1]) == 'E') return at[2];
            for (int[] move : MOVES) {
                int r = at[0] + move[0], c = at[1] + move[1];
                if (r < 0 || r >= height || c < 0 || c >= width) continue;
                if (maze[r].charAt(c) == '#' || seen[r][c]) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        return -1;
    }
}
