const data = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const dx = [-2, -2, -1, -1, 1, 1, 2, 2];
const dy = [-1, 1, -2, 2, -2, 2, -1, 1];

function solve(l, sx, sy, ex, ey) {
  const visited = new Set([`${sx},${sy}`]);
  const queue = [[sx, sy, 0]];
  for (let head = 0; head < queue.length; head++) {
    const [x, y, moves] = queue[head];
    if (x === ex && y === ey) return moves;
    for (let i = 0; i < 8; i++) {
      const nx = x + dx[i], ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx > l || ny > l) continue;
      if (visited.has(`${nx},${ny}`)) continue;
      visited.add(`${nx},${ny}`);
      queue.push([nx, ny, moves + 1]);
    }
  }
  return -1;
}

for (let t = 0; t < data[0]; t++) {
  console.log(solve(...data.slice(1 + 5 * t, 6 + 5 * t)));
}
