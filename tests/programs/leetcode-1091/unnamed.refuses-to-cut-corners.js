var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length, open = (r, c) => grid[r]?.[c] === 0;
  if (!open(0, 0)) return -1;
  const len = grid.map((row) => row.map(() => 0));
  const q = [[0, 0]];
  len[0][0] = 1;
  for (const [r, c] of q)
    for (let y = r - 1; y <= r + 1; y++)
      for (let x = c - 1; x <= c + 1; x++)
        if (open(y, x) && (open(r, x) || open(y, c)) && !len[y][x]) {
          len[y][x] = len[r][c] + 1;
          q.push([y, x]);
        }
  return len[n - 1][n - 1] || -1;
};
