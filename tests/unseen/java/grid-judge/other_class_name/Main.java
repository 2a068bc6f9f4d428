import java.util.*;

public class MazeHomework
{
    int[][] a;
    int[][] best;

    MazeHomework(int n)
    {
        a = new int[n][n];
        best = new int[n][n];
        for (int[] row : best) Arrays.fill(row, 1000);
    }

    void walk(int r, int c, int d)
    {
        if (a[r][c] == 1 || best[r][c] <= d) return;
        best[r][c] = d;
        walk(r + 1, c, d + 1);
        walk(r, c + 1, d + 1);
        walk(r - 1, c, d + 1);
        walk(r, c - 1, d + 1);
    }

    public static void main(String args[])
    {
        Scanner kb = new Scanner(System.in);
        int n = kb.nextInt();
        MazeHomework m = new MazeHomework(n);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                m.a[r][c] = kb.nextInt();
        m.walk(1, 1, 0);
        if (m.best[n-2][n-2] == 1000) System.out.println("No solution");
        else System.out.println(m.best[n-2][n-2]);
    }
}
