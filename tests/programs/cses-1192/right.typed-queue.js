const lines = require("fs").readFileSync(0, "utf8").split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const seen = new Uint8Array(n * m);
const queue = new Int32Array(n * m);
let head = 0, tail = 0, rooms = 0;

function visit(r, c) {
  if (r < 0 || c < 0 || r >= n || c >= m) return false;
  if (lines[r + 1][c] !== "." || seen[r * m + c]) return false;
  seen[r * m + c] = 1;
  queue[tail++] = r * m + c;
  return true;
}

for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    if (visit(i, j)) rooms++;
    while (head < tail) {
      const cell = queue[head++];
      const r = Math.floor(cell / m), c = cell % m;
      visit(r + 1, c);
      visit(r - 1, c);
      visit(r, c + 1);
      visit(r, c - 1);
    }
  }
}
console.log(rooms);
