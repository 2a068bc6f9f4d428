import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        InputStream source;
        try {
            source = new FileInputStream("C:\\Users\\sam\\Desktop\\maze1.txt");
        } catch (FileNotFoundException e) {
            source = new FileInputStream(FileDescriptor.in);
        }
        StringTokenizer tok = new StringTokenizer(new String(new BufferedInputStream(source).readAllBytes()));
        int n = Integer.parseInt(tok.nextToken());
        BitSet free = new BitSet(), now = new BitSet();
        for (int i = 0; i < n * n; i++) free.set(i, tok.nextToken().equals("0"));
        now.set(n + 1);
        int steps = 0;
        while (!now.isEmpty() && !now.get(n * n - n - 2)) {
            free.andNot(now);
            BitSet next = new BitSet();
            now.stream().forEach(p -> { next.set(p - 1); next.set(p + 1); next.set(p - n); next.set(p + n); });
            next.and(free);
            now = next;
            steps++;
        }
        new PrintWriter(System.out, true).println(now.isEmpty() ? "No solution" : steps);
    }
}
