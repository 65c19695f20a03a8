const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const grid = lines.slice(1).map((line) => line.trim().split(''));
const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const visited = grid.map((row) => row.map(() => false));

function walk(r, c) {
  visited[r][c] = true;
  if (grid[r][c] === 'g') return true;
  for (const move of moves) {
    const nr = r + move[0];
    const nc = c + move[1];
    if (!grid[nr] || !grid[nr][nc]) continue;
    if (grid[nr][nc] === '#' || visited[nr][nc]) continue;
    if (walk(nr, nc)) return true;
  }
  return false;
}

const startRow = grid.findIndex((row) => row.includes('s'));
const startCol = grid[startRow].indexOf('s');
console.log(walk(startRow, startCol) ? 'Yes' : 'No');
