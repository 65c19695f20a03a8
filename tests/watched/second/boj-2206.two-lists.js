const fs = require('fs');
const [first, ...lines] = fs.readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = first.split(' ').map(Number);
const dirs = [[0, 1], [0, -1], [1, 0], [-1, 0]];

function bfs() {
  const visited = new Uint8Array(n * m * 2);
  let current = [[0, 0, 0]];
  let count = 1;
  visited[0] = 1;

  while (current.length > 0) {
    const next = [];
    for (const [broke, x, y] of current) {
      if (x === n - 1 && y === m - 1) return count;
      for (const [a, b] of dirs) {
        const nx = x + a;
        const ny = y + b;
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        const total = broke + Number(lines[nx][ny]);
        const key = (nx * m + ny) * 2 + total;
        if (total > 1 || visited[key]) continue;
        visited[key] = 1;
        next.push([total, nx, ny]);
      }
    }
    current = next;
    count++;
  }
  return -1;
}

console.log(bfs());
