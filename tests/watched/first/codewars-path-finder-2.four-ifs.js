function pathFinder(maze) {
  const grid = maze.split('\n').map((row) => row.split(''));
  const last = grid.length - 1;
  const queue = [{ x: 0, y: 0, steps: 0 }];
  grid[0][0] = 'W';

  while (queue.length) {
    const { x, y, steps } = queue.shift();
    if (x === last && y === last) {
      return steps;
    }
    if (x < last && grid[y][x + 1] === '.') {
      grid[y][x + 1] = 'W';
      queue.push({ x: x + 1, y, steps: steps + 1 });
    }
    if (y < last && grid[y + 1][x] === '.') {
      grid[y + 1][x] = 'W';
      queue.push({ x, y: y + 1, steps: steps + 1 });
    }
    if (x > 0 && grid[y][x - 1] === '.') {
      grid[y][x - 1] = 'W';
      queue.push({ x: x - 1, y, steps: steps + 1 });
    }
    if (y > 0 && grid[y - 1][x] === '.') {
      grid[y - 1][x] = 'W';
      queue.push({ x, y: y - 1, steps: steps + 1 });
    }
  }
  return false;
}
