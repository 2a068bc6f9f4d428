public class Solver {
    // The fewest steps from S to E, or -1 if there is no route.
    public static int shortestWalk(String[] maze) {
        throw new UnsupportedOperationException("not written yet");
    }
}
