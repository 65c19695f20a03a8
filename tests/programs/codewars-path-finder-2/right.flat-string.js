pathFinder = maze => {
  const line = maze.split('\n').length + 1
  const dist = { 0: 0 }
  const order = [0]
  for (const p of order)
    for (const q of [p + 1, p - 1, p + line, p - line])
      if (maze[q] === '.' && !(q in dist)) {
        dist[q] = dist[p] + 1
        order.push(q)
      }
  return dist[maze.length - 1] ?? false
}
