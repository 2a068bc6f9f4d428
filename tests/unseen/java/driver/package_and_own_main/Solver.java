package hw5;

import java.util.*;

public class Solver {
    public static int shortestWalk(String[] maze) {
        Set<Pos> open = new HashSet<>();
        Set<Pos> edge = new HashSet<>();
        Pos end = null;
        for (int r = 0; r < maze.length; r++)
            for (int c = 0; c < maze[r].length(); c++)
                switch (maze[r].charAt(c)) {
                    case 'S' -> edge.add(new Pos(r, c));
                    case 'E' -> open.add(end = new Pos(r, c));
                    case '.' -> open.add(new Pos(r, c));
                }
        for (int d = 0; !edge.isEmpty(); d++) {
            if (edge.contains(end)) return d;
            open.removeAll(edge);
            edge = new HashSet<>(edge.stream().flatMap(Pos::around).filter(open::contains).toList());
        }
        return -1;
    }
}
