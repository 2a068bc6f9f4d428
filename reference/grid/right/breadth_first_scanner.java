import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        int[][] steps = new int[n][n];
        for (int[] row : steps)
            for (int c = 0; c < n; c++) row[c] = input.nextInt() == 1 ? -2 : -1;
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {1, 1});
        steps[1][1] = 0;
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            for (int[] move : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int r = at[0] + move[0], c = at[1] + move[1];
                if (steps[r][c] != -1) continue;
                steps[r][c] = steps[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        System.out.println(steps[n - 2][n - 2] < 0 ? "No solution" : "" + steps[n - 2][n - 2]);
    }
}
