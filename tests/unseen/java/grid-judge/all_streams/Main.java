import java.util.*;
import java.util.stream.*;

public class Main {
    public static void main(String... args) throws Exception {
        var t = Arrays.stream(new String(System.in.readAllBytes()).strip().split("\\s+")).mapToInt(Integer::parseInt).toArray();
        var n = t[0];
        var layers = Stream.iterate(Set.of(n + 1), s -> s.parallelStream()
                        .flatMap(p -> Stream.of(p - 1, p + 1, p - n, p + n))
                        .filter(p -> t[p + 1] == 0)
                        .collect(Collectors.toSet()))
                .limit(n * n).toList();
        IntStream.range(0, layers.size())
                .filter(i -> layers.get(i).contains((n - 2) * (n + 1)))
                .findFirst()
                .ifPresentOrElse(System.out::println, () -> System.out.println("No solution"));
    }
}
