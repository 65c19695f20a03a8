const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [M, N] = input[0].split(' ').map(Number);
const box = input.slice(1).map((line) => line.trim().split(' ').map(Number));

const dx = [0, 0, 1, -1];
const dy = [1, -1, 0, 0];
const queue = [];
let left = 0;

for (let i = 0; i < N; i++) {
  for (let j = 0; j < M; j++) {
    if (box[i][j] === 1) queue.push([i, j, 0]);
    if (box[i][j] === 0) left++;
  }
}

let head = 0;
let answer = 0;
while (head < queue.length) {
  const [x, y, day] = queue[head++];
  answer = day;
  for (let i = 0; i < 4; i++) {
    const nx = x + dx[i];
    const ny = y + dy[i];
    if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
    if (box[nx][ny] !== 0) continue;
    box[nx][ny] = 1;
    left--;
    queue.push([nx, ny, day + 1]);
  }
}

console.log(left > 0 ? -1 : answer);
