let text = "";
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", main);

function between(maze) {
  const sr = maze.findIndex((row) => row.includes("2"));
  const todo = [[sr, maze[sr].indexOf("2"), 0]];
  for (const [r, c, d] of todo) {
    const here = (maze[r] || [])[c];
    if (here === "3") return d - 1;
    if (here !== "0" && here !== "2") continue;
    maze[r][c] = "x";
    todo.push([r + 1, c, d + 1], [r - 1, c, d + 1], [r, c + 1, d + 1], [r, c - 1, d + 1]);
  }
  return 0;
}

function main() {
  const lines = text.trim().split("\n");
  const cases = parseInt(lines.shift());
  for (let t = 1; t <= cases; t++) {
    const n = parseInt(lines.shift());
    console.log("#" + t, between(lines.splice(0, n).map((l) => l.split(""))));
  }
}
