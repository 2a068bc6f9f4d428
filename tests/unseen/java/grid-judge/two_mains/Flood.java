public class Flood
{
    public static String answer(String cells, int n)
    {
        char[] now = cells.toCharArray();
        now[n + 1] = '*';
        for (int t = 0; t < n * n; t++) {
            if (now[n * n - n - 2] == '*') return "" + t;
            char[] next = now.clone();
            for (int i = 0; i < now.length; i++)
                if (now[i] == '0' && ("" + now[i - 1] + now[i + 1] + now[i - n] + now[i + n]).contains("*")) next[i] = '*';
            now = next;
        }
        return "No solution";
    }

    public static void main(String[] args)
    {
        System.out.println("test, should be 2: " + answer("1111100110011111", 4));
    }
}
