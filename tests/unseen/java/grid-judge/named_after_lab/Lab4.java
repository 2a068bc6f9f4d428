import java.util.*;
import java.util.concurrent.*;

public class Lab4 {
    interface Walk { void from(Walk self, int p, int d); }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] best = new int[n * n];
        for (int i = 0; i < best.length; i++) best[i] = in.nextInt() == 1 ? -1 : 500;
        Walk walk = (self, p, d) -> {
            if (best[p] <= d) return;
            best[p] = d;
            for (int k : new int[] {1, n, -1, -n}) self.from(self, p + k, d + 1);
        };
        ExecutorService pool = Executors.newSingleThreadExecutor();
        pool.submit(() -> walk.from(walk, n + 1, 0)).get();
        pool.shutdown();
        int r = best[n * n - n - 2];
        System.out.println(r == 500 ? "No solution" : r);
    }
}
