public class Solver {
    private static boolean wet(String[] m, int r, int c) {
        try {
            return m[r].charAt(c) == 'S';
        } catch (IndexOutOfBoundsException e) {
            return false;
        }
    }

    public static int shortestwalk(String[] maze) {
        for (int step = 1; ; step++) {
            String[] old = maze.clone();
            for (int r = 0; r < maze.length; r++) {
                for (int c = 0; c < maze[r].length(); c++) {
                    if (!(wet(old, r - 1, c) || wet(old, r + 1, c) || wet(old, r, c - 1) || wet(old, r, c + 1))) continue;
                    if (old[r].charAt(c) == 'E') return step;
                    if (old[r].charAt(c) == '.') maze[r] = maze[r].substring(0, c) + "S" + maze[r].substring(c + 1);
                }
            }
            if (java.util.Arrays.equals(old, maze)) {
                System.err.println("ERROR: no way out");
                return -1;
            }
        }
    }
}
