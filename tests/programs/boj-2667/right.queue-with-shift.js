const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const N = Number(input.shift());
const map = input.map((line) => line.trim().split("").map(Number));
const dx = [0, 0, 1, -1];
const dy = [1, -1, 0, 0];

function bfs(sx, sy) {
  const queue = [[sx, sy]];
  map[sx][sy] = 0;
  let count = 0;
  while (queue.length) {
    const [x, y] = queue.shift();
    count++;
    for (let d = 0; d < 4; d++) {
      const nx = x + dx[d];
      const ny = y + dy[d];
      if (nx >= 0 && ny >= 0 && nx < N && ny < N && map[nx][ny] === 1) {
        map[nx][ny] = 0;
        queue.push([nx, ny]);
      }
    }
  }
  return count;
}

const answer = [];
for (let i = 0; i < N; i++) {
  for (let j = 0; j < N; j++) {
    if (map[i][j] === 1) answer.push(bfs(i, j));
  }
}
answer.sort((a, b) => a - b);
console.log([answer.length, ...answer].join("\n"));
