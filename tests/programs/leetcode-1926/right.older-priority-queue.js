var nearestExit = function (maze, entrance) {
  const waiting = new MinPriorityQueue();
  waiting.enqueue(entrance, 0);
  maze[entrance[0]][entrance[1]] = "+";
  while (waiting.size()) {
    const { element: [r, c], priority: moves } = waiting.dequeue();
    if (moves && (!r || !c || r === maze.length - 1 || c === maze[0].length - 1)) return moves;
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
      if (maze[nr]?.[nc] === ".") {
        maze[nr][nc] = "+";
        waiting.enqueue([nr, nc], moves + 1);
      }
  }
  return -1;
};
