// Reads a maze from standard input, calls Solver.shortestWalk, and writes answer.txt.
import java.io.FileWriter;

public class SolverDriver {
    public static void main(String[] args) throws Throwable {
        String[] maze = new String(System.in.readAllBytes()).trim().split("\\s+");
        int steps = Solver.shortestWalk(maze);
        try (FileWriter answer = new FileWriter("answer.txt")) {
            answer.write(steps + "\n");
        }
    }
}
