void main() {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    char[][] open = new char[n][];
    for (int r = 0; r < n; r++) open[r] = in.next().toCharArray();
    Deque<int[]> queue = new ArrayDeque<>(List.of(new int[] {0, 0, 1}));
    while (true) {
        int[] at = queue.poll();
        if (at[0] < 0 || at[1] < 0 || at[0] >= n || at[1] >= m || open[at[0]][at[1]] == '0') continue;
        if (at[0] == n - 1 && at[1] == m - 1) {
            System.out.println(at[2]);
            return;
        }
        open[at[0]][at[1]] = '0';
        for (int[] way : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) queue.add(new int[] {at[0] + way[0], at[1] + way[1], at[2] + 1});
    }
}
