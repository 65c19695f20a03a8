const shortestPath = (grid, k) => {
  const m = grid.length, n = grid[0].length;
  if (k >= m + n - 2) return m + n - 2;
  const key = (r, c, left) => (left * m + r) * n + c;
  const seen = new Set([key(0, 0, k)]);
  const states = [[0, 0, k, 0]];
  for (const [r, c, left, steps] of states) {
    if (r === m - 1 && c === n - 1) return steps;
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (y < 0 || x < 0 || y === m || x === n) continue;
      const rest = left - grid[y][x];
      if (rest < 0 || seen.has(key(y, x, rest))) continue;
      seen.add(key(y, x, rest));
      states.push([y, x, rest, steps + 1]);
    }
  }
  return -1;
};

module.exports = { shortestPath };
