const data = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let at = 0;

function solve() {
  const C = data[at++], R = data[at++];
  const grid = [];
  const pads = Array.from({ length: 10 }, () => []);
  for (let r = 0; r < R; r++, at += C) {
    grid.push(data.slice(at, at + C));
    grid[r].forEach((v, c) => {
      if (v >= 2) pads[v].push([r, c]);
    });
  }
  let level = [[0, 0]];
  for (let moves = 0; level.length; moves++) {
    const next = [];
    for (const [r, c] of level) {
      const v = grid[r]?.[c];
      if (v === undefined || v === 1) continue;
      if (r === R - 1 && c === C - 1) return moves;
      grid[r][c] = 1;
      next.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
      for (const pad of pads[v].slice(0, 2)) next.push(pad);
    }
    level = next;
  }
  return -1;
}

for (let t = data[at++]; t > 0; t--) console.log(solve());
