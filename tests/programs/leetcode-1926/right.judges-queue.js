var nearestExit = function (maze, [row, col]) {
  const queue = new Queue([[row, col, 0]]);
  maze[row][col] = "+";
  while (!queue.isEmpty()) {
    const [r, c, steps] = queue.dequeue();
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (maze[y]?.[x] !== ".") continue;
      if (!y || !x || y === maze.length - 1 || x === maze[0].length - 1) return steps + 1;
      maze[y][x] = "+";
      queue.enqueue([y, x, steps + 1]);
    }
  }
  return -1;
};
