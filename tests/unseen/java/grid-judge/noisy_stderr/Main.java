import java.util.*;
import java.util.logging.Logger;

public class Main {
    static final Logger LOG = Logger.getLogger(Main.class.getName());
    static boolean DEBUG = true;
    static int[][] g, d;

    static void visit(int r, int c, int k) {
        if (g[r][c] == 1 || d[r][c] <= k) return;
        d[r][c] = k;
        if (DEBUG) System.err.println("visit " + r + "," + c + " " + Arrays.deepToString(d));
        visit(r, c + 1, k + 1);
        visit(r + 1, c, k + 1);
        visit(r, c - 1, k + 1);
        visit(r - 1, c, k + 1);
    }

    public static void main(String[] args) {
        try {
            DEBUG = Boolean.parseBoolean(args[0]);
        } catch (ArrayIndexOutOfBoundsException e) {
            e.printStackTrace();
        }
        Scanner in = new Scanner(System.in);
        System.err.print("Enter n: ");
        int n = in.nextInt();
        g = new int[n][n];
        d = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) { g[i][j] = in.nextInt(); d[i][j] = 99; }
        LOG.info("maze loaded");
        visit(1, 1, 0);
        System.out.println(d[n-2][n-2] == 99 ? "No solution" : "" + d[n-2][n-2]);
    }
}
