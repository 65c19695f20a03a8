var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;
  const queue = [[0, 0, 1]];
  for (const [r, c, len] of queue) {
    if (r === n - 1 && c === n - 1) return len;
    if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] === 1) continue;
    grid[r][c] = 1;
    for (const dr of [-1, 0, 1]) for (const dc of [-1, 0, 1]) queue.push([r + dr, c + dc, len + 1]);
  }
  return -1;
};
