// Runs program.js for Mazelab. The protocol is described in src/check/running/mod.rs.
const fs = require("fs"), vm = require("vm"), stream = require("stream");
const [mode, , owner, name, home] = process.argv.slice(2);
const { readFileSync, readSync, appendFileSync } = fs, { stringify, parse } = JSON;
const report = (kind, text = "") => appendFileSync("mazelab-report", `${kind} ${text}\n`);
const state = { isLoading: false, hasEnded: false };
const EXIT = Symbol("exit");

function show(error) {
  const lines = String(error?.stack ?? error).split("\n");
  appendFileSync(2, lines.filter((line) => !/^\s+at /.test(line) || line.includes("program.js")).slice(0, 12).join("\n") + "\n");
}

function fail(error) {
  if (error === EXIT || state.hasEnded) return;
  show(error);
  const isMissing = error?.code === "MODULE_NOT_FOUND" || /^(\w*PriorityQueue|Deque) is not defined/.test(error?.message);
  report(isMissing ? "unrunnable" : /call stack size/.test(error?.message) ? "overflow" : "error");
  state.hasEnded = true;
}

// A module's imports and exports become plain code, on the same lines.
const source = readFileSync("program.js", "utf8")
  .replace(/^#!.*/, "")
  .replace(/^\s*import\s+(?:\*\s+as\s+)?([^;'"]+?)\s+from\s+(['"].*?['"])/gm, (_, what, from) => `const ${what.replace(/ as /g, ": ")} = require(${from})`)
  .replace(/^(\s*)export\s+(?:default\s+)?(?=function|class|const|let|var|async)/gm, "$1")
  .replace(/^(\s*)export\s+(?:default\b|(?=\{))/gm, "$1void ");
const target = owner ? `(${owner}.${name} ? ${owner} : new ${owner}()).${name}` : name;
let program;
try {
  const hook = name ? `mazelab.call = (...given) => ${target}(...given);` : "";
  const head = `(async function (require, module, exports, __dirname, __filename, mazelab) {${hook}`;
  program = vm.runInThisContext(`${head}\n${source}\n})`, { filename: "program.js", lineOffset: -1 });
} catch (error) {
  show(error);
  report("unrunnable");
  process.exit();
}

// What a judge's tests would use, made to do nothing.
const idle = new Proxy(function () {}, { get: (_, key) => (key === Symbol.toPrimitive ? () => "" : idle), apply: () => idle, construct: () => idle });
const fromHome = require("module").createRequire(require("path").resolve(home, "program.js"));
const load = (module) => (state.isLoading && /chai|mocha|jest|test|assert/.test(module) ? idle : fromHome(module));

// LeetCode supplies this, and priority queues that differ from version to version.
globalThis.Queue = class {
  #items; #front = 0;
  constructor(items = []) { this.#items = [...items]; }
  enqueue(item) { this.#items.push(item); return this; }
  dequeue() { return this.size() ? this.#items[this.#front++] : null; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.size() ? this.#items[this.#front] : null; }
  back() { return this.size() ? this.#items[this.#items.length - 1] : null; }
  size() { return this.#items.length - this.#front; }
  isEmpty() { return !this.size(); }
  toArray() { return this.#items.slice(this.#front); }
};

const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (...what) => state.isLoading || state.hasEnded || write(...what);
process.exit = (code) => {
  if (state.isLoading) return;
  if (code) fail(`exit(${code})`);
  state.hasEnded = true;
  throw EXIT;
};
process.on("uncaughtException", fail).on("unhandledRejection", fail);
const isInput = (file) => file === 0 || /^\/?dev\/stdin$|^\.\/dev\/stdin$/.test(file);
fs.readFileSync = (file, ...rest) => readFileSync(isInput(file) ? "input.txt" : file, ...rest);
if (name) for (const word of ["describe", "it", "test", "Test", "assert", "expect"]) globalThis[word] = idle;
const usual = new Set(Object.getOwnPropertyNames(globalThis));
let descriptor;
fs.readSync = (file, ...rest) => readSync(file === 0 ? descriptor : file, ...rest);

async function run() {
  for (const key of Object.getOwnPropertyNames(globalThis)) if (!usual.has(key)) delete globalThis[key];
  for (const file in require.cache) if (file !== __filename) delete require.cache[file];
  Object.assign(state, { isLoading: Boolean(name), hasEnded: false });
  if (descriptor !== undefined) fs.closeSync(descriptor);
  descriptor = fs.openSync("input.txt");
  const input = readFileSync("input.txt");
  const stdin = Object.assign(new stream.PassThrough().end(name ? "" : input), { fd: 0 });
  Object.defineProperty(process, "stdin", { value: stdin, configurable: true });
  const module = { exports: {} };
  load.main = name ? undefined : module;
  const loading = program(load, module, module.exports, process.cwd(), "program.js", state);
  if (!name) return loading;
  const failed = await loading.then(() => null, (error) => error);
  state.isLoading = false;
  try {
    const value = await state.call(...parse(input));
    report("value", typeof value === "number" || typeof value === "bigint" ? String(value) : String(stringify(value)));
  } catch (error) {
    if (!failed || !(error instanceof ReferenceError)) throw error;
    show(failed);
    report("unrunnable");
  }
}

if (mode === "serve") {
  let isFirst = true;
  process.on("beforeExit", () => {
    if (!isFirst) report("end", 0);
    isFirst = false;
    if (readSync(0, Buffer.alloc(1))) setImmediate(() => run().catch(fail));
  });
} else {
  run().catch(fail);
}
