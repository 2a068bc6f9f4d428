import java.io.*;

public class Main {
    static int num() throws IOException {
        int c = System.in.read(), v = 0;
        while (c != -1 && c < '0') c = System.in.read();
        for (; c >= '0'; c = System.in.read()) v = v * 10 + c - '0';
        return v;
    }

    public static void main(String[] a) throws Exception {
        int n = num();
        int[] m = new int[n * n], q = new int[200];
        for (int i = 0; i < m.length; i++) m[i] = -num();
        int head = 0, tail = 0;
        q[tail++] = n + 1;
        m[n + 1] = 1;
        while (head < tail) {
            int p = q[head++];
            for (int k : new int[] {1, -1, n, -n})
                if (m[p + k] == 0) { m[p + k] = m[p] + 1; q[tail++] = p + k; }
        }
        int r = m[n * n - n - 2];
        try (OutputStream o = new FileOutputStream(FileDescriptor.out)) {
            o.write((r == 0 ? "No solution\n" : (r - 1) + "\n").getBytes());
        }
    }
}
