package kata;

import java.awt.Point;
import java.util.*;
import java.util.stream.*;

public class Finder {
    public static int pathFinder(String maze) {
        String[] rows = maze.split("\n");
        int n = rows.length;
        Set<Point> seen = new HashSet<>();
        List<Point> ring = List.of(new Point(0, 0));
        seen.addAll(ring);
        for (int moves = 0; !ring.isEmpty(); moves++) {
            if (ring.contains(new Point(n - 1, n - 1))) return moves;
            ring = ring.stream()
                .flatMap(p -> Stream.of(new Point(p.x + 1, p.y), new Point(p.x - 1, p.y),
                                        new Point(p.x, p.y + 1), new Point(p.x, p.y - 1)))
                .filter(p -> p.x >= 0 && p.y >= 0 && p.x < n && p.y < n && rows[p.y].charAt(p.x) == '.')
                .filter(seen::add)
                .collect(Collectors.toList());
        }
        return -1;
    }
}
