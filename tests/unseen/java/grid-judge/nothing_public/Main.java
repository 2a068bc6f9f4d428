class Node {
    int r, c, d;
    Node next;
    Node(int r, int c, int d) { this.r = r; this.c = c; this.d = d; }
}

class Queue {
    Node first, last;
    void put(Node x) { if (first == null) first = x; else last.next = x; last = x; }
    Node take() { Node x = first; first = x.next; return x; }
}

class Main {
    static public void main(String argv[]) {
        java.util.Scanner s = new java.util.Scanner(System.in);
        int n = s.nextByte();
        byte b[][] = new byte[n][n];
        for (int i = 0; i < n; ++i) for (int j = 0; j < n; ++j) b[i][j] = s.nextByte();
        Queue q = new Queue();
        q.put(new Node(1, 1, 0));
        while (q.first != null) {
            Node x = q.take();
            if (x.r == n - 2 && x.c == n - 2) { System.out.print(x.d); return; }
            if (b[x.r][x.c]++ > 0) continue;
            for (int k = -1; k <= 1; k += 2) {
                q.put(new Node(x.r + k, x.c, x.d + 1));
                q.put(new Node(x.r, x.c + k, x.d + 1));
            }
        }
        System.out.print("No solution");
    }
}
