function countSteps(grid) {
  const height = grid.length;
  const width = grid[0].length;
  const done = Array.from({ length: height }, () => Array(width).fill(false));
  const todo = [[0, 0, 0]];

  while (todo.length > 0) {
    const [dist, r, c] = todo.shift();
    if (r < 0 || r >= height || c < 0 || c >= width) {
      continue;
    }
    if (grid[r][c] === 1 || done[r][c]) {
      continue;
    }
    done[r][c] = true;
    if (r === height - 1 && c === width - 1) {
      return dist;
    }
    todo.push([dist + 1, r + 1, c]);
    todo.push([dist + 1, r, c + 1]);
    todo.push([dist + 1, r - 1, c]);
    todo.push([dist + 1, r, c - 1]);
  }
  return -1;
}
