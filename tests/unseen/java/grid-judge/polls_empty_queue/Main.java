import java.util.*;

public class Main {
    static int[] dr = {1, 0, -1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] grid = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                grid[i][j] = in.nextInt();
            }
        }
        int steps = search(grid, n);
        if (steps == -1) {
            System.out.println("No solution");
        } else {
            System.out.println(steps);
        }
    }

    static int search(int[][] grid, int n) {
        boolean[][] seen = new boolean[n][n];
        LinkedList<int[]> queue = new LinkedList<>();
        queue.add(new int[] {1, 1, 0});
        seen[1][1] = true;
        while (queue != null) {
            int[] cur = queue.poll();
            if (cur[0] == n - 2 && cur[1] == n - 2) return cur[2];
            for (int k = 0; k < dr.length; k++) {
                int r = cur[0] + dr[k], c = cur[1] + dc[k];
                if (grid[r][c] == 0 && !seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c, cur[2] + 1});
                }
            }
        }
        return -1;
    }
}
