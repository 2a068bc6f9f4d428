import java.io.*;
import java.util.*;

public class Main {
	public static void main(String[] args) {
		try {
			BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
			int n = Integer.parseInt(br.readLine().trim());
			String[][] g = new String[n][];
			for (int i = 0; i < n; i++) g[i] = br.readLine().trim().split("\\s+");
			Queue<int[]> q = new LinkedList<>();
			q.add(new int[]{1, 1, 0});
			while (!q.isEmpty()) {
				int[] p = q.poll();
				if (g[p[0]][p[1]].equals("1")) continue;
				if (p[0] == n - 2 && p[1] == n - 2) {
					System.out.println(p[2]);
					System.exit(0);
				}
				g[p[0]][p[1]] = "1";
				q.add(new int[]{p[0] + 1, p[1], p[2] + 1});
				q.add(new int[]{p[0] - 1, p[1], p[2] + 1});
				q.add(new int[]{p[0], p[1] + 1, p[2] + 1});
				q.add(new int[]{p[0], p[1] - 1, p[2] + 1});
			}
			System.out.println("No solution");
			System.exit(0);
		} catch (Exception e) {
			System.out.println("Something went wrong: " + e);
		}
	}
}
