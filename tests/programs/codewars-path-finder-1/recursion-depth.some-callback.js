function pathFinder(maze) {
  const rows = maze.split("\n").map((r) => r.split(""));
  const last = rows.length - 1;
  function reach(r, c) {
    if (r < 0 || c < 0 || r > last || c > last || rows[r][c] !== ".") return false;
    if (r === last && c === last) return true;
    rows[r][c] = "v";
    return [[0, 1], [0, -1], [1, 0], [-1, 0]].some(([dr, dc]) => reach(r + dr, c + dc));
  }
  return reach(0, 0);
}
