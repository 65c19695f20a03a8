function findPath(grid, row, col) {
  const queue = [{ r: row, c: col, prev: null }];
  for (const node of queue) {
    const { r, c } = node;
    if (!grid[r] || !grid[r][c] || grid[r][c] === "0") continue;
    if (grid[r][c] === "E") {
      const path = [];
      for (let p = node; p; p = p.prev) path.push([p.r, p.c]);
      return path.reverse();
    }
    grid[r][c] = "0";
    queue.push({ r: r - 1, c, prev: node }, { r: r + 1, c, prev: node }, { r, c: c + 1, prev: node });
  }
  return null;
}
