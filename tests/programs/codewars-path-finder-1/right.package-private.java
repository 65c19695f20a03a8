import java.util.ArrayDeque;
import java.util.Deque;

public class Finder {
    static boolean pathFinder(String maze) {
        char[] cells = maze.toCharArray();
        int line = maze.split("\n").length + 1;
        Deque<Integer> stack = new ArrayDeque<>();
        stack.push(0);
        while (!stack.isEmpty()) {
            int p = stack.pop();
            if (p < 0 || p >= cells.length || cells[p] != '.') continue;
            if (p == cells.length - 1) return true;
            cells[p] = 'W';
            for (int d : new int[] {-line, -1, 1, line}) stack.push(p + d);
        }
        return false;
    }
}
