// Chooses the file that a JavaScript program really opens. The rules are in docs/checking.md, under "Files".
const fs = require("fs"), path = require("path"), url = require("url");
const scratch = process.cwd(), { existsSync } = fs;
// The real place of each file that this run has written, by the path that the program gave.
const written = new Map();

function realPlace(given, isWriting) {
  const text = given instanceof URL ? url.fileURLToPath(given) : given;
  if (typeof text !== "string") return given;
  const name = text.split(/[/\\]/).pop(), whole = path.resolve(text);
  const words = name.toLowerCase().split(/[^a-z]/), hasWord = (...wanted) => wanted.some((word) => words.includes(word));
  if (isWriting) {
    if (text === "/dev/stdout") return path.join(scratch, "output.txt");
    const isAnswer = /\.(txt|out)$/i.test(name) && hasWord("out", "output");
    written.set(whole, isAnswer || !existsSync(path.dirname(whole)) ? path.join(scratch, "written", name) : given);
  }
  const isInput = (/\.(txt|in)$/i.test(name) && !hasWord("log", "debug")) || /dev[/\\]stdin$/.test(text);
  return written.get(whole) ?? (isInput ? path.join(scratch, "input.txt") : given);
}

function redirect(names, isWriting) {
  for (const owner of [fs, fs.promises]) {
    for (const name of names.flatMap((name) => [name, name + "Sync"]).filter((name) => owner[name])) {
      const original = owner[name];
      const redirected = (file, ...rest) => {
        const isStandardInput = file === 0 && name.startsWith("readFile");
        return original(realPlace(isStandardInput ? "/dev/stdin" : file, isWriting(rest[0])), ...rest);
      };
      owner[name] = Object.assign(redirected, original);
    }
  }
}

redirect(["readFile", "createReadStream", "exists", "access", "stat"], () => false);
redirect(["writeFile", "appendFile", "createWriteStream"], () => true);
redirect(["open"], (flags) => (typeof flags === "number" ? flags & (fs.constants.O_WRONLY | fs.constants.O_CREAT) : /^[wa]/.test(flags)));

exports.forgetWritten = () => written.clear();
