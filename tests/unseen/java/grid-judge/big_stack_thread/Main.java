import java.util.*;

public class Main implements Runnable {
    int[][] wall, dist;

    public static void main(String[] args) {
        new Thread(null, new Main(), "solver", 1 << 28).start();
    }

    @Override
    public void run() {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        wall = new int[n][n];
        dist = new int[n][n];
        for (int i = 0; i < n * n; i++) wall[i / n][i % n] = s.nextInt();
        dfs(1, 1, 1);
        int d = dist[n - 2][n - 2];
        System.out.println(d == 0 ? "No solution" : String.valueOf(d - 1));
    }

    void dfs(int i, int j, int d) {
        if (wall[i][j] == 1 || (dist[i][j] != 0 && dist[i][j] <= d)) return;
        dist[i][j] = d;
        dfs(i - 1, j, d + 1); dfs(i + 1, j, d + 1); dfs(i, j - 1, d + 1); dfs(i, j + 1, d + 1);
    }
}
