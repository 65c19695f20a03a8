const words = require("fs").readFileSync(0, "utf-8").split(/\s+/);
let at = 0;
const total = +words[at++];
const out = [];
for (let t = 1; t <= total; t++) {
  const n = +words[at++];
  // a wall after each row keeps sideways moves from wrapping
  const cells = [...words.slice(at, at + n).join("1")];
  at += n;
  const stack = [cells.indexOf("2")];
  while (stack.length) {
    const p = stack.pop();
    if (cells[p] === undefined || cells[p] === "1") continue;
    cells[p] = "1";
    stack.push(p - 1, p + 1, p - n - 1, p + n + 1);
  }
  out.push(`#${t} ${cells.includes("3") ? 0 : 1}`);
}
console.log(out.join("\n"));
