// Writes the events of README.md. The copy of the program that recorder.js makes calls the functions that this exports.
// A function that is wrapped round an expression gives that expression's value back.
const { openSync, writeSync } = require("fs"), { isMap, isSet } = require("util").types;
const { HIDDEN, isList, itemOf, quoted, shown } = require("./mazelab-values.cjs");
const file = openSync("mazelab-events", "w"), exit = process.exit.bind(process);
let room = Number(process.env.MAZELAB_MOST_EVENTS), unwritten = "", writtenBytes = 0, isStopped = false;
/** These are the functions that have begun and not ended. */
const calls = [];
/** These are the chains, such as `dist[r][c]`, that are being worked out. A key may have a chain of its own inside. */
const chains = [];

/** A full stack may stop this half way. It says where in the file it writes, so it is safe to do again. */
function flush() {
  const bytes = Buffer.from(unwritten);
  writeSync(file, bytes, 0, bytes.length, writtenBytes);
  writtenBytes += bytes.length;
  unwritten = "";
}
process.on("exit", flush);

function write(event) {
  if (isStopped) return;
  if (room-- > 0) {
    unwritten += `[${event}]\n`;
    return;
  }
  unwritten += '["limit"]\n';
  isStopped = true;
  exit(0);
}

function access(kind, name, keys, value) {
  write(`"${kind}",${quoted(name)},[${keys.map((key) => shown(key)).join()}],${shown(value)}`);
}

function report(kind, name, value) {
  write(`"${kind}",${quoted(name)},${shown(value)}`);
}

function line(number) {
  write(`"line",${number}`);
  // The statement may never end, or may use up the memory. Then Node is ended with no chance to write anything.
  flush();
}

/** The keys of a chain, as far as they were worked out. `?.` and errors end a chain early. */
function keysOf({ fields, given }) {
  const keys = [];
  let used = 0;
  for (const field of fields) {
    if (field === null && used === given.length) break;
    keys.push(field ?? given[used++]);
  }
  return keys;
}

const follow = (root, keys) => keys.reduce((container, key) => itemOf(container, key), root);

/** Whether a row on the way to these keys is the same object as the row next to it. */
function isShared(root, keys) {
  return keys.slice(0, -1).some((key, depth) => {
    const rows = follow(root, keys.slice(0, depth));
    if (!isList(rows) || typeof key !== "number") return false;
    const row = itemOf(rows, key);
    return typeof row === "object" && (itemOf(rows, key - 1) === row || itemOf(rows, key + 1) === row);
  });
}

function reportPut({ name, root }, keys, value) {
  access("put", name, keys, value);
  if (isShared(root, keys)) write(`"shared",${quoted(name)}`);
}

/** If an error came from reading a row that is not there, this reports the read, with `{}` for its value. */
function reportFailedRead(chainsBefore) {
  const chain = chains.length > chainsBefore && chains[chains.length - 1], keys = chain ? keysOf(chain) : [];
  if (keys.length > 1 && follow(chain.root, keys.slice(0, -1)) === undefined) access("get", chain.name, keys, HIDDEN);
}

module.exports = {
  line,

  call(name, number) {
    const call = { depth: calls.length, chainsBefore: chains.length, hasThrown: false };
    write(`"call",${quoted(name)},${number}`);
    calls[call.depth] = call;
    return call;
  },

  leave(call) {
    if (call.hasThrown) reportFailedRead(call.chainsBefore);
    chains.length = call.chainsBefore;
    // When the stack is full, a deeper call may have had no room to report its own end.
    for (; calls.length > call.depth; calls.length--) write(calls.length > call.depth + 1 || call.hasThrown ? '"throw"' : '"return"');
  },

  /** It gives an object, because it may stand on the right of `{} =`. */
  variable(kind, name, value) {
    report(kind, name, value);
    return chains;
  },

  first: (value) => value,

  test(text, value) {
    write(`"test",${quoted(text)},${Boolean(value)}`);
    return value;
  },

  /** Begins a chain. `fields` has an item for each key: the name of a field, or null for a key that `key` will give. */
  from(name, root, fields) {
    chains.push({ name, root, fields, given: [] });
    return root;
  },

  key(key) {
    chains[chains.length - 1].given.push(key);
    return key;
  },

  /** Begins the chain of `key in container`. */
  onlyKey(name, key) {
    chains.push({ name, fields: [null], given: [key] });
    return key;
  },

  /** Begins the chain of an assignment to a field such as `this.count`, which is reported as a variable. */
  owner(name, root, field) {
    chains.push({ name, root, fields: [field], given: [], isVariable: true });
    return root;
  },

  get(value) {
    const chain = chains.pop();
    access("get", chain.name, keysOf(chain), value);
    return value;
  },

  /** Ends the last `count` chains, which were all assigned by one expression. */
  put(result, count) {
    for (const chain of chains.splice(chains.length - count)) {
      // The value is read back, because `table[i]++` gives the old one and a typed array may change the new one.
      const keys = keysOf(chain), stored = follow(chain.root, keys), value = stored === HIDDEN && count === 1 ? result : stored;
      if (chain.isVariable) report("outer", chain.name, value);
      else reportPut(chain, keys, value);
    }
    return result;
  },

  /** Sees the arguments of a method that changes a container. Their meaning depends on what the container is. */
  changing(name, method, given) {
    const chain = chains[chains.length - 1], keys = keysOf(chain), container = follow(chain.root, keys);
    if (isSet(container)) {
      reportPut(chain, [...keys, given[0]], method === "add");
    } else if (isMap(container)) {
      reportPut(chain, [...keys, given[0]], given[1]);
    } else if (method === "set") {
      if (!isList(container)) reportPut(chain, [...keys, ...given.slice(0, -1)], given[given.length - 1]);
    } else if (isList(container)) {
      for (const entry of method === "splice" ? given.slice(2) : given) report("add", name, entry);
    } else if (method !== "delete" && method !== "splice") {
      report("add", name, given.length === 1 ? given[0] : given);
    }
    return given;
  },

  changed(name, method, result) {
    chains.pop();
    if (method === "splice" && isList(result)) for (const entry of result) report("take", name, entry);
    return result;
  },

  take(name, entry) {
    // An empty container gives one of these, and then nothing was taken.
    if (entry !== undefined && entry !== null) report("take", name, entry);
    return entry;
  },

  peek(name, entry) {
    access("get", name, [], entry);
    return entry;
  },

  /** Stands in for the container of a `for…of`. `name` is null if the container has none. */
  *turns(number, name, container) {
    let turn = 0;
    for (const item of container) {
      if (name) access("get", name, [turn++], item);
      yield item;
      line(number);
    }
  },

  /** Stands in for the function that `forEach`, or a method like it, is given. */
  eachTurn(name, callback) {
    let turn = 0;
    return typeof callback !== "function" ? callback : function (...given) {
      access("get", name, [turn++], given[0]);
      return Reflect.apply(callback, this, given);
    };
  },

  /** The runner calls this when the program has crashed or called `exit`. Whatever runs later does not count. */
  stop() {
    reportFailedRead(0);
    isStopped = true;
  },

  fail(error) {
    write(`"failed",${quoted(String(error))}`);
    exit(0);
  },
};
