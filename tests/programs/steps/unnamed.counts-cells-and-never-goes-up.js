const mazeLength = (grid) => {
  const todo = [[0, 0, 1]];
  for (const [r, c, length] of todo) {
    if (r >= grid.length || grid[r][c] !== 0) continue;
    if (r === grid.length - 1 && c === grid[0].length - 1) return length;
    grid[r][c] = 1;
    todo.push([r, c + 1, length + 1], [r + 1, c, length + 1], [r, c - 1, length + 1]);
  }
  return -1;
};
