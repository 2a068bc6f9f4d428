import java.util.Scanner;

public class Main {
    static int n;
    static int[][] map = new int[10][10];
    static int min = 9999;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                map[i][j] = sc.nextInt();
        sc.close();
        go(1, 1, 0);
        if (min == 999) System.out.println("No solution");
        else System.out.println(min);
    }

    static void go(int x, int y, int step) {
        if (x == n - 2 && y == n - 2) {
            if (step < min) min = step;
            return;
        }
        map[x][y] = 1;
        if (map[x][y + 1] == 0) go(x, y + 1, step + 1);
        if (map[x + 1][y] == 0) go(x + 1, y, step + 1);
        if (map[x][y - 1] == 0) go(x, y - 1, step + 1);
        if (map[x - 1][y] == 0) go(x - 1, y, step + 1);
        map[x][y] = 0;
    }
}
