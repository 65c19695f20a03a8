const canEnter = (grid, r, c) => grid[r] !== undefined && grid[r][c] !== undefined && grid[r][c] !== "0";

const solveMaze = (grid, row, col) => {
  const trail = [[row, col]];
  grid[row][col] = "0";
  while (trail.length > 0) {
    const [r, c] = trail[trail.length - 1];
    const next = [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]].find(([y, x]) => canEnter(grid, y, x));
    if (!next) {
      trail.pop();
      continue;
    }
    trail.push(next);
    if (grid[next[0]][next[1]] === "E") return trail;
    grid[next[0]][next[1]] = "0";
  }
  return null;
};

console.log(solveMaze([["S", "1"], ["0", "E"]], 0, 0));
