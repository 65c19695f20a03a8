function shortestRoute(grid) {
  const size = grid.length;
  const todo = [[0, 0, 0]];
  while (todo.length) {
    const [r, c, d] = todo.shift();
    if (r < 0 || c < 0 || r >= size || c >= size || grid[r][c] !== 0) continue;
    if (r === size - 1 && c === size - 1) return d;
    grid[r][c] = 1;
    todo.push([r + 1, c, d + 1], [r - 1, c, d + 1], [r, c + 1, d + 1], [r, c - 1, d + 1]);
  }
  return -1;
}
