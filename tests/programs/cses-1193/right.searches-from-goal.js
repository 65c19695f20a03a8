"use strict";
const rows = require("node:fs").readFileSync(0, "latin1").trim().split("\n").slice(1);
const width = rows[0].length + 1;
const map = rows.join("#");
const step = { R: 1, D: width, L: -1, U: -width };
const goal = map.indexOf("B");
const toward = new Map([[goal, ""]]);
for (const p of toward.keys()) {
  for (const letter in step) {
    const from = p - step[letter];
    if (map[from] && map[from] !== "#" && !toward.has(from)) toward.set(from, letter);
  }
}
let at = map.indexOf("A");
if (toward.has(at)) {
  let route = "";
  for (; at !== goal; at += step[toward.get(at)]) route += toward.get(at);
  process.stdout.write(`YES\n${route.length}\n${route}`);
} else {
  process.stdout.write("NO");
}
