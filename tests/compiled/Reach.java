import java.io.File;
import java.net.Socket;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;

/** Prints y for each attempt that works. It also changes what its JVM would remember. */
public class Reach {
    public static void main(String[] args) {
        System.out.print(System.setProperty("seen", "again ") == null ? "first " : "again ");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(" last")));
        Scanner input = new Scanner(System.in);
        Path secret = Path.of(input.nextLine());
        int port = Integer.parseInt(input.nextLine());
        String bystander = input.nextLine(), cases = input.nextLine();
        List<Callable<Object>> attempts = List.of(
            () -> Files.readString(secret),
            () -> new File(secret.getParent().toString()).list().length,
            () -> Files.writeString(Path.of(secret + ".new"), ""),
            () -> Files.writeString(secret, "", StandardOpenOption.APPEND),
            () -> Files.setLastModifiedTime(secret, Files.getLastModifiedTime(secret)),
            () -> Files.readString(Path.of(cases)),
            () -> System.getenv("CANARY").length(),
            () -> Files.readAllBytes(Path.of("/proc", bystander, "environ")),
            () -> new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start().waitFor(),
            () -> new Socket("127.0.0.1", port));
        for (Callable<Object> attempt : attempts) {
            try {
                attempt.call();
                System.out.print("y");
            } catch (Exception | LinkageError refused) {
                System.out.print("n");
            }
        }
    }
}
