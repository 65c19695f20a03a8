// Parses JavaScript, and answers questions about its syntax tree. The tree has the usual form, which is called ESTree.

const READING = /^(get|has|at|charAt|includes)$/;

/** Node carries the parser acorn for its own use. This runs one of Node's own files, and gives what it exports. */
function nodesOwn(name) {
  const text = process.binding("natives")[name], module = { exports: {} };
  if (!text) return undefined;
  // Acorn's extensions ask for each other, and for acorn, by their full names.
  new Function("module", "exports", "require", text)(module, module.exports, loaded);
  return module.exports;
}

const modules = new Map();
function loaded(name) {
  if (!modules.has(name)) modules.set(name, nodesOwn(name));
  return modules.get(name);
}

function parse(text) {
  // Node would warn, in the program's own error output, that `process.binding` is old.
  const { noDeprecation } = process;
  if (!noDeprecation) process.noDeprecation = true;
  const acorn = loaded("internal/deps/acorn/acorn/dist/acorn");
  // In Node 14, acorn needs these extensions to read the newer parts of a class.
  const extensions = ["private-methods", "class-fields", "static-class-features"]
    .map((name) => loaded(`internal/deps/acorn-plugins/acorn-${name}/index`)).filter(Boolean);
  if (!noDeprecation) process.noDeprecation = false;
  if (!acorn) throw new Error(`Node ${process.version} has no parser that Mazelab can use`);
  const ecmaVersion = parseInt(acorn.version) < 8 ? 11 : "latest";
  return acorn.Parser.extend(...extensions).parse(text, { ecmaVersion, locations: true, preserveParens: true });
}

const isFunction = (node) => /^(Arrow)?Function(Expression|Declaration)$/.test(node.type);
const unwrapped = (node) => (node.type === "ParenthesizedExpression" ? unwrapped(node.expression) : node);

/** The nodes directly inside a node, in the order of the source. */
function childrenOf(node) {
  return Object.values(node).flat().filter((value) => typeof value?.type === "string").sort((one, other) => one.start - other.start);
}

/** Whether the node, or one inside it, is wanted. It does not look inside functions. */
function contains(node, isWanted) {
  return Boolean(isWanted(node)) || (!isFunction(node) && childrenOf(node).some((child) => contains(child, isWanted)));
}

/** Whether the node is like `queue`, `this` or `this.queue`. */
function isName(node) {
  if (node.type === "MemberExpression") return !node.computed && !node.optional && isName(node.object);
  return node.type === "Identifier" || node.type === "ThisExpression";
}

/** What the left side of an assignment assigns. For `[a, { b }]`, that is `a` and `b`. */
function targetsOf(node) {
  switch (node?.type) {
    case undefined: return [];
    case "VariableDeclaration": return node.declarations.flatMap((declarator) => targetsOf(declarator.id));
    case "ArrayPattern": return node.elements.flatMap(targetsOf);
    case "ObjectPattern": return node.properties.flatMap(targetsOf);
    case "Property": return targetsOf(node.value);
    case "AssignmentPattern": return targetsOf(node.left);
    case "RestElement": return targetsOf(node.argument);
    case "ParenthesizedExpression": return targetsOf(node.expression);
    default: return [node];
  }
}

/** The names of a function's parameters, and of the variables that it declares. */
function ownNamesOf(node) {
  const declared = node.params.flatMap(targetsOf);
  contains(node.body, (each) => {
    if (each.type === "VariableDeclaration") declared.push(...targetsOf(each));
    if (each.type === "CatchClause") declared.push(...targetsOf(each.param));
  });
  return new Set(declared.map((target) => target.name));
}

/** Whether the node is like `maze[r] || []`, which lets a program read a row that is not there. */
const hasEmptyFallback = ({ type, right }) => type === "LogicalExpression" && (right.elements ?? right.properties ?? right.value)?.length === 0;

/**
 * Splits a chain such as `this.rows.get(r)[c].cost` into its root, `this.rows`, and its links. A link has either the
 * expressions of its `keys` or the name of a `field`. It gives null for a node that is no such chain.
 */
function chainOf(whole) {
  const links = [];
  let node = whole;
  while (!isName(node)) {
    const { callee, arguments: keys } = node;
    if (node.type === "MemberExpression" && (node.computed || node.property.type === "Identifier")) {
      links.unshift(node.computed ? { keys: [node.property] } : { field: node.property.name });
      node = node.object;
    } else if (node.type === "CallExpression" && !callee.computed && READING.test(callee.property?.name)) {
      if (!keys.length || keys.some((key) => key.type === "SpreadElement")) return null;
      links.unshift({ keys });
      node = callee.object;
    } else if (links.length && hasEmptyFallback(unwrapped(node))) {
      node = unwrapped(node).left;
    } else {
      return null;
    }
  }
  return { whole, root: node, links };
}

module.exports = { chainOf, childrenOf, contains, isFunction, isName, ownNamesOf, parse, targetsOf, unwrapped };
