// Looks at the values of a JavaScript program. It never runs the program's own code, such as a getter or `toString`.
const { isMap, isProxy, isTypedArray } = require("util").types;
const { getOwnPropertyDescriptor, getPrototypeOf, keys: keysOf } = Object, { stringify } = JSON;
const MOST_LETTERS = 40, MOST_ITEMS = 8, MOST_DEPTH = 2;
/** This stands for a value that cannot be seen without running the program's code. */
const HIDDEN = Symbol("hidden");

const isObject = (value) => (typeof value === "object" && value !== null) || typeof value === "function";
const isList = (value) => !isProxy(value) && (Array.isArray(value) || isTypedArray(value));

/** The text as JSON. Half of a pair of surrogates is no letter, and could not be read back. */
const quoted = (text) => stringify(text.replace(/\p{Surrogate}/gu, "\ufffd"));

/** What `container[key]` holds, or `container.get(key)` for a map. */
function itemOf(container, key) {
  if (isMap(container)) return Map.prototype.get.call(container, key);
  if (container === HIDDEN || isProxy(container) || isObject(key)) return HIDDEN;
  const property = container === undefined || container === null ? undefined : getOwnPropertyDescriptor(container, key);
  if (property) return "value" in property ? property.value : HIDDEN;
  // An object of a class may have a getter for the key.
  return !isObject(container) || isList(container) || getPrototypeOf(container) === Object.prototype ? undefined : HIDDEN;
}

let programText = "";
const ownPrototypes = new Map([[null, true], [Object.prototype, true]]);

/** Whether the object is a plain one, or of a class that the program itself defines. */
function isProgramsOwn(object) {
  const prototype = getPrototypeOf(object);
  if (!ownPrototypes.has(prototype)) {
    const maker = itemOf(prototype, "constructor");
    ownPrototypes.set(prototype, typeof maker === "function" && programText.includes(Function.prototype.toString.call(maker)));
  }
  return ownPrototypes.get(prototype);
}

/** The value as JSON. */
function shown(value, depth = 0) {
  if (value === undefined || value === null) return "null";
  if (typeof value === "boolean" || Number.isFinite(value)) return String(value);
  if (typeof value === "number") return value > 0 ? '"inf"' : value < 0 ? '"-inf"' : '"nan"';
  if (typeof value === "bigint") return BigInt.asIntN(64, value) === value ? String(value) : "{}";
  if (typeof value === "string") return value.length <= MOST_LETTERS ? quoted(value) : "{}";
  if (typeof value !== "object" || depth === MOST_DEPTH || isProxy(value)) return "{}";
  if (isList(value)) {
    if (value.length > MOST_ITEMS) return "{}";
    return `[${Array.from({ length: value.length }, (_, index) => shown(itemOf(value, index), depth + 1)).join()}]`;
  }
  const names = isProgramsOwn(value) ? keysOf(value) : [];
  // A plain object with many keys is a table, and not one value.
  if (names.length > MOST_ITEMS && getPrototypeOf(value) === Object.prototype) return "{}";
  return `{${names.slice(0, MOST_ITEMS).map((name) => `${quoted(name)}:${shown(itemOf(value, name), depth + 1)}`).join()}}`;
}

module.exports = { HIDDEN, isList, itemOf, quoted, shown, setProgramText: (text) => (programText = text) };
