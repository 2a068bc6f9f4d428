package edu.cs102.lab4;

import java.util.*;

public class Grid {
    private final int size;
    private final Set<Cell> free = new HashSet<>();

    public Grid(Scanner in) {
        size = in.nextInt();
        for (int i = 0; i < size * size; i++) {
            if (in.nextInt() == 0) free.add(new Cell(i / size, i % size));
        }
    }

    public int solve() {
        List<Cell> level = List.of(new Cell(1, 1));
        for (int steps = 0; !level.isEmpty(); steps++) {
            if (level.contains(new Cell(size - 2, size - 2))) return steps;
            List<Cell> next = new ArrayList<>();
            for (Cell c : level)
                for (Cell d : c.around())
                    if (free.remove(d)) next.add(d);
            level = next;
        }
        return -1;
    }
}
