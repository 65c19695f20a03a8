function solution(maps) {
  const queue = [[0, 0, 1]];
  maps[0][0] = 0;
  while (queue.length) {
    const [r, c, count] = queue.pop();
    if (r === maps.length - 1 && c === maps[0].length - 1) return count;
    for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      if (maps[r + dr] && maps[r + dr][c + dc]) {
        maps[r + dr][c + dc] = 0;
        queue.push([r + dr, c + dc, count + 1]);
      }
    }
  }
  return -1;
}
