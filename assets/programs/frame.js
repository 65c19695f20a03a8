// @TITLE@ search, counted as Mazelab counts it. Cells are "row,column".

// "#" is wall; anything else is open.
const grid = [
@GRID@];
const start = @START@;
const goals = new Set([@GOALS@]);
const moves = [@MOVES@]; // in the order they are tried
const diagonals = "@DIAGONALS@";

const parent = new Map([[start, null]]);
const visited = [];

function isOpen(row, col) {
  return (grid[row]?.[col] ?? "#") !== "#";
}

function* around(cell) {
  const [row, col] = cell.split(",").map(Number);
  for (const [down, right] of moves) {
    const isClear = isOpen(row + down, col) && isOpen(row, col + right);
    if (isOpen(row + down, col + right) && (isClear || diagonals === "any"))
      yield `${row + down},${col + right}`;
  }
}

function pathTo(cell) {
  const path = [];
  for (; cell !== null; cell = parent.get(cell)) path.push(cell);
  return path.reverse();
}

function search() {
@SEARCH@}

const path = search();
console.log(`moves: ${path ? path.length - 1 : -1}`);
console.log(`visited: ${visited.length}`);
