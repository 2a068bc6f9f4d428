import java.io.*;
import static java.lang.Math.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    static final int INF = 0x3f3f3f3f;
    static int ni() throws IOException { st.nextToken(); return (int) st.nval; }

    public static void main(String[] args) throws IOException {
        int n = ni();
        int[] g = new int[n*n], d = new int[n*n];
        for (int i = 0; i < n*n; i++) { g[i] = ni(); d[i] = INF; }
        d[n+1] = 0;
        for (int t = 0; t < n*n; t++)
            for (int i = 0; i < n*n; i++)
                if (g[i] == 0) d[i] = min(d[i], 1 + min(min(d[i-1], d[i+1]), min(d[i-n], d[i+n])));
        int ans = d[(n-2)*(n+1)];
        if (ans >= INF) out.println("No solution"); else out.println(ans);
        out.close();
    }
}
