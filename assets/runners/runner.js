// Runs program.js for Mazelab. The protocol is described in src/check/running/mod.rs.
const fs = require("fs"), os = require("os"), path = require("path"), stream = require("stream"), url = require("url"), vm = require("vm");
const [mode, , owner, name, home] = process.argv.slice(2);
const { appendFileSync, readFileSync, readSync, openSync, writeSync } = fs, { stringify, parse } = JSON;
const realProcess = process, scratch = process.cwd();
const inputFile = path.join(scratch, "input.txt"), programFile = path.join(scratch, "program.js");
const report = (kind, text = "") => appendFileSync(path.join(scratch, "mazelab-report"), `${kind} ${text}\n`);
const { forgetWritten } = require("./mazelab-files.cjs");
const state = { isLoading: false, hasEnded: false, meta: { url: url.pathToFileURL(programFile).href, dirname: scratch, filename: programFile } };
const EXIT = Symbol("exit");
const events = mode === "record" ? require("./mazelab-events.cjs") : null;

function show(error) {
  const lines = String(error?.stack ?? error).split("\n");
  writeSync(2, lines.filter((line) => !/^\s+at /.test(line) || line.includes("program.js")).slice(0, 12).join("\n") + "\n");
}

function fail(error) {
  if (error === EXIT || state.hasEnded) return;
  show(error);
  report(error?.code === "MODULE_NOT_FOUND" ? "unrunnable" : /call stack size/.test(error?.message) ? "overflow" : "error");
  state.hasEnded = true;
  events?.stop();
}

// A module's imports and exports become plain code. Every line keeps its number.
const source = readFileSync("program.js", "utf8")
  .replace(/^#!.*/, "")
  .replace(/^([ \t]*)import\s+(?:\*\s+as\s+)?([^;'"]+?)\s+from\s+(['"].*?['"])/gm, (whole, indent, what, from) =>
    `${indent}const ${what.replace(/ as /g, ": ").replace(/\/\/.*/g, "").replace(/\s+/g, " ")} = require(${from})${whole.replace(/[^\n]/g, "")}`)
  .replace(/\bimport\.meta\b/g, "mazelab.meta")
  .replace(/^([ \t]*)export[ \t]+(?:default[ \t]+)?(?=function|class|const|let|var|async)/gm, "$1")
  .replace(/^([ \t]*)export[ \t]+(?:default\b|(?=\{))/gm, "$1void ");
Object.assign(globalThis, require("./mazelab-containers.cjs")(source));

function compile(text) {
  const target = owner ? `(${owner}.${name} ? ${owner} : new ${owner}()).${name}` : name;
  const hook = name ? `mazelab.call = (...given) => ${target}(...given);` : "";
  // The inner function lets the program declare names such as `__dirname` for itself.
  const head = `((require, module, exports, __dirname, __filename, mazelab) => async function () {${hook}`;
  return vm.runInThisContext(`${head}\n${text}\n})`, { filename: "program.js", lineOffset: -1 });
}

function compileWithRecorder() {
  try {
    const text = require("./mazelab-recorder.cjs").recording(source, name);
    require("./mazelab-values.cjs").setProgramText(text);
    globalThis.$mazelab = events;
    return compile(text);
  } catch (error) {
    events.fail(error);
  }
}

report("started");
let program;
try {
  program = compile(source);
} catch (error) {
  show(error);
  report("unrunnable");
  process.exit();
}
// The program itself has compiled, so an error from here on is the recorder's own.
if (events) program = compileWithRecorder();

// Judges run Linux, and programs test for it to choose between standard input and a file of their own.
globalThis.process = new Proxy(realProcess, { get: (_, key) => (key === "platform" ? "linux" : realProcess[key]) });
os.platform = () => "linux";
os.type = () => "Linux";
Object.defineProperty(os, "EOL", { value: "\n" });

// This stands in for a test library, and does nothing however it is used.
const idle = new Proxy(function () {}, { get: (_, key) => (key === Symbol.toPrimitive ? () => "" : idle), apply: () => idle, construct: () => idle });
const requireFromHome = require("module").createRequire(path.resolve(home, "program.js"));

function load(module) {
  if (/^(node:)?process$/.test(module)) return globalThis.process;
  if (/^@datastructures-js\/(priority-queue|queue|deque)$/.test(module)) return globalThis;
  return state.isLoading && /chai|mocha|jest|test|assert/.test(module) ? idle : requireFromHome(module);
}

const write = realProcess.stdout.write.bind(realProcess.stdout);
realProcess.stdout.write = (...what) => state.isLoading || state.hasEnded || write(...what);
realProcess.exit = (code) => {
  if (state.isLoading) return;
  if (code) fail(`exit(${code})`);
  state.hasEnded = true;
  events?.stop();
  throw EXIT;
};
realProcess.on("uncaughtException", fail).on("unhandledRejection", fail);
if (name) for (const word of ["describe", "it", "test", "Test", "assert", "expect"]) globalThis[word] = idle;
const usualGlobals = new Set(Object.getOwnPropertyNames(globalThis));
let inputDescriptor;
fs.readSync = (file, ...rest) => readSync(file === 0 ? inputDescriptor : file, ...rest);

function startAfresh() {
  for (const key of Object.getOwnPropertyNames(globalThis)) if (!usualGlobals.has(key)) delete globalThis[key];
  for (const file in require.cache) if (file !== __filename) delete require.cache[file];
  Object.assign(state, { isLoading: Boolean(name), hasEnded: false });
  forgetWritten();
  realProcess.chdir(scratch);
  if (inputDescriptor !== undefined) fs.closeSync(inputDescriptor);
  inputDescriptor = openSync(inputFile);
}

async function run() {
  startAfresh();
  const input = readFileSync(inputFile);
  const stdin = Object.assign(new stream.PassThrough().end(name ? "" : input), { fd: 0 });
  Object.defineProperty(realProcess, "stdin", { value: stdin, configurable: true });
  const module = { exports: {} };
  load.main = name ? undefined : module;
  const loading = program(load, module, module.exports, scratch, programFile, state)();
  if (!name) return loading;
  const loadingError = await loading.then(() => null, (error) => error);
  state.isLoading = false;
  try {
    const value = await state.call(...parse(input));
    report("value", typeof value === "number" || typeof value === "bigint" ? String(value) : String(stringify(value)));
  } catch (error) {
    if (!loadingError || !(error instanceof ReferenceError)) throw error;
    show(loadingError);
    report("unrunnable");
  }
}

if (mode === "serve") {
  let isFirst = true;
  realProcess.on("beforeExit", () => {
    if (!isFirst) report("end", 0);
    isFirst = false;
    if (readSync(0, Buffer.alloc(1))) setImmediate(() => run().catch(fail));
  });
} else {
  run().catch(fail);
}
