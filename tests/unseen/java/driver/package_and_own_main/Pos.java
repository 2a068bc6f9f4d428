package hw5;

import java.util.stream.Stream;

record Pos(int r, int c) {
    Stream<Pos> around() {
        return Stream.of(new Pos(r + 1, c), new Pos(r - 1, c), new Pos(r, c + 1), new Pos(r, c - 1));
    }
}
