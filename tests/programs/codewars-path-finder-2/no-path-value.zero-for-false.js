function pathFinder(maze) {
  const g = maze.split("\n").map((row) => row.split(""));
  const end = g.length - 1;
  let wave = [[0, 0]], moves = 0;
  while (wave.length) {
    wave = wave.filter(([r, c]) => g[r]?.[c] === "." && (g[r][c] = "W"));
    if (g[end][end] === "W") return moves;
    wave = wave.flatMap(([r, c]) => [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]);
    moves++;
  }
  return 0;
}
