const tokens = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
let pos = 0;
let size;
let maze;

function go(r, c) {
  if (r < 0 || c < 0 || r >= size || c >= size) return false;
  if (maze[r][c] === 1) return false;
  if (maze[r][c] === 3) return true;
  maze[r][c] = 1;
  return go(r - 1, c) || go(r, c + 1) || go(r + 1, c) || go(r, c - 1);
}

const T = Number(tokens[pos++]);
for (let t = 1; t <= T; t++) {
  size = Number(tokens[pos++]);
  maze = [];
  for (let i = 0; i < size; i++) {
    maze.push([...tokens[pos++]].map(Number));
  }
  const row = maze.findIndex((line) => line.includes(2));
  const col = maze[row].indexOf(2);
  console.log(`#${t} ${go(row, col) ? 1 : 0}`);
}
