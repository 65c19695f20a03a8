// Makes the copy of a JavaScript program that reports what it does. README.md describes the events.
//
// Text is only ever inserted, and never a line break, so every line keeps its number. The inserted text calls the
// functions of events.js, under the name `$mazelab`. For example, `seen[r][c]` becomes
// `$mazelab.get($mazelab.from("seen", seen, [null, null])[$mazelab.key(r)][$mazelab.key(c)])`.
const { chainOf, childrenOf, contains, isFunction, isName, ownNamesOf, parse, targetsOf, unwrapped } = require("./mazelab-syntax.cjs");
const { quoted } = require("./mazelab-values.cjs");

const ADDING = /^(push|unshift|enqueue|enQueue|enq|add|offer|insert|append|put|heappush|heapPush|(push|add|offer|insert)_?(Back|Front|First|Last|back|front))$/;
const TAKING = /^(shift|pop|dequeue|deQueue|deq|poll|remove|take|heappop|heapPop|(pop|poll|remove|extract|delete)_?(Back|Front|First|Last|Left|Min|Max|back|front|left|min|max))$/;
const PEEKING = /^(peek|front|top|back|peekFirst|peekLast|peekFront|peekBack)$/;
const LOOPING = /^(forEach|some|every|flatMap|filter|map)$/;
const COMPARING = /^([<>]=?|[=!]==?|in|instanceof)$/;
const SILENT = /^(BlockStatement|EmptyStatement|FunctionDeclaration|ClassDeclaration)$/;
// Mazelab puts this at the start of the checked function, to stop the calls that the file makes while it loads.
const LOADING = "mazelab.isLoading";

const lineOf = (node) => `$mazelab.line(${node.loc.start.line})`;
const pauses = (node) => contains(node, (each) => each.type === "AwaitExpression" || each.type === "YieldExpression" || each.await);

class Recorder {
  constructor(text, checkedName) {
    this.text = text;
    this.checkedName = checkedName;
    this.insertions = [];
    // These are the variables of the function that is being changed. Outside all functions, there is no such list.
    this.ownNames = null;
  }

  sourceOf(node) {
    return this.text.slice(node.start, node.end);
  }

  /** The node's source on one line, as a string of JavaScript. */
  nameOf(node) {
    return quoted(this.sourceOf(node).replace(/\s*[\r\n\u2028\u2029]\s*/g, " ").slice(0, 200));
  }

  /** The space keeps the new text apart from a word before it, as in `return!found`. */
  insert(offset, text) {
    this.insertions.push({ offset, text: ` ${text}` });
  }

  /** Puts text on both sides of a node. `changeInside` makes the insertions between them. */
  wrap(node, before, after, changeInside = () => this.visit(node)) {
    const hasCommas = node.type === "SequenceExpression";
    this.insert(node.start, hasCommas ? `${before}(` : before);
    changeInside();
    this.insert(node.end, hasCommas ? `)${after}` : after);
  }

  changedText(from, to) {
    let changed = "";
    for (const { offset, text } of this.insertions.sort((one, other) => one.offset - other.offset)) {
      changed += this.text.slice(from, offset) + text;
      from = offset;
    }
    return changed + this.text.slice(from, to);
  }

  /** A method that is named after a type of node, such as `IfStatement`, changes the nodes of that type. */
  visit(node, name = "") {
    if (!node) return;
    if (isFunction(node)) this.function(node, name);
    else if (this[node.type]) this[node.type](node);
    else this.visitChildren(node);
  }

  visitChildren(node) {
    for (const child of childrenOf(node)) this.visit(child);
  }

  // Functions

  function(node, name) {
    const namesOutside = this.ownNames, { body } = node;
    this.ownNames = ownNamesOf(node);
    const parameters = this.reportsOf(node.params.flatMap(targetsOf)).map((report) => `${report};`).join("");
    // A function that pauses runs by turns with others, so its lines count as its caller's.
    const [begin, end] = pauses(body) ? [parameters, ""] : [
      `const $mazelabCall = $mazelab.call(${quoted(node.id?.name ?? name)}, ${node.loc.start.line}); try { ${parameters}`,
      "} catch ($mazelabError) { $mazelabCall.hasThrown = true; throw $mazelabError; } finally { $mazelab.leave($mazelabCall); }",
    ];
    if (body.type === "BlockStatement") {
      const comesFirst = (statement) => statement.directive || this.sourceOf(statement).startsWith(`if (${LOADING})`);
      const first = body.body.filter(comesFirst);
      this.insert(first.length ? first[first.length - 1].end : body.start + 1, `;${begin}`);
      this.statements(body.body.slice(first.length));
      this.insert(body.end - 1, end);
    } else {
      const isChecked = this.sourceOf(body).startsWith(LOADING), value = isChecked ? body.alternate : body;
      const guard = isChecked ? `if (${LOADING}) return;` : "";
      this.wrap(body, `{ ${guard} ${begin} ${lineOf(value)}; return (`, `); ${end} }`, () => this.visit(value));
    }
    this.ownNames = namesOutside;
  }

  Property(node) {
    if (node.computed) this.visit(node.key);
    // A constructor only fills in a new object, and its lines would hide the search.
    if (node.kind !== "constructor") this.visit(node.value, node.key.name);
  }

  MethodDefinition(node) {
    this.Property(node);
  }

  PropertyDefinition(node) {
    this.Property(node);
  }

  // Statements

  statements(list) {
    for (const statement of list) {
      if (statement.directive) continue;
      if (this.isExampleCall(statement)) {
        this.insert(statement.start, ";");
        continue;
      }
      let inner = statement;
      while (inner.type === "LabeledStatement") inner = inner.body;
      // These loops report their line before each turn, and the first turn needs no second report.
      const reportsItself = /^(While|DoWhile)Statement$/.test(inner.type) || (inner.type === "ForStatement" && !inner.init && !inner.update);
      if (!SILENT.test(inner.type) && !reportsItself) this.insert(statement.start, `${lineOf(inner)};`);
      this.visit(statement);
    }
  }

  /** Whether this is a statement such as `console.log(solution(example))`, outside all functions. */
  isExampleCall(statement) {
    const callsChecked = ({ callee }) => callee && (callee.property ?? callee).name === this.checkedName;
    return !this.ownNames && statement.expression?.type === "CallExpression" && contains(statement, callsChecked)
      && !this.sourceOf(statement).includes(LOADING);
  }

  /** A body may have no braces of its own, so it is given some. */
  body(node, reports = []) {
    this.wrap(node, `{ ${reports.map((report) => `${report};`).join("")}`, "}", () => this.statements([node]));
  }

  BlockStatement(node) {
    this.statements(node.body);
  }

  StaticBlock(node) {
    this.statements(node.body);
  }

  SwitchCase(node) {
    this.visit(node.test);
    this.statements(node.consequent);
  }

  CatchClause(node) {
    this.visit(node.body);
  }

  IfStatement(node) {
    this.condition(node.test);
    this.body(node.consequent);
    if (node.alternate) this.body(node.alternate);
  }

  WhileStatement(node) {
    this.wrap(node.test, `${lineOf(node)},`, "", () => this.condition(node.test));
    this.body(node.body);
  }

  DoWhileStatement(node) {
    this.body(node.body);
    this.wrap(node.test, `${lineOf(node.test)},`, "", () => this.condition(node.test));
  }

  ForStatement(node) {
    const { init, test, update } = node, line = lineOf(node);
    this.visit(init);
    // The line is reported by the first of these parts that runs after a turn.
    if (test) this.wrap(test, update ? "" : `${line},`, "", () => this.condition(test));
    if (update) this.wrap(update, `${line},`, "");
    this.body(node.body, test || update ? [] : [line]);
  }

  ForInStatement(node) {
    this.visit(node.right);
    this.body(node.body, [lineOf(node), ...this.reportsOf(targetsOf(node.left))]);
  }

  ForOfStatement(node) {
    if (node.await) return this.ForInStatement(node);
    const name = isName(node.right) ? this.nameOf(node.right) : null;
    this.wrap(node.right, `$mazelab.turns(${node.loc.start.line}, ${name},`, ")");
    this.body(node.body, this.reportsOf(targetsOf(node.left)));
  }

  // Variables

  /** The calls that report the new value of each variable among `targets`. */
  reportsOf(targets) {
    const isVariable = (target) => target.type === "Identifier" || (isName(target) && target.property.type === "PrivateIdentifier");
    return targets.filter(isVariable).map((target) => {
      const isOwn = target.type === "Identifier" && (!this.ownNames || this.ownNames.has(target.name));
      return `$mazelab.variable("${isOwn ? "set" : "outer"}", ${this.nameOf(target)}, ${this.sourceOf(target).replace(/\s/g, "")})`;
    });
  }

  VariableDeclarator(node) {
    this.visit(node.init, node.id.name);
    // `{} = …` declares nothing. It lets a report stand between two declarations, even at the start of a `for`.
    for (const report of this.reportsOf(targetsOf(node.id))) this.insert(node.end, `, {} = ${report}`);
  }

  AssignmentExpression(node) {
    this.assignment(node, node.left, () => this.visit(node.right, node.left.name ?? node.left.property?.name));
  }

  UpdateExpression(node) {
    this.assignment(node, node.argument);
  }

  UnaryExpression(node) {
    if (node.operator === "delete") this.assignment(node, node.argument);
    else if (node.operator === "!") this.condition(node.argument);
    else this.visit(node.argument);
  }

  assignment(node, left, visitValue = () => {}) {
    const targets = targetsOf(left), places = pauses(node) ? [] : targets.map(chainOf).filter((chain) => chain?.links.length);
    const fields = pauses(node) ? [] : targets.filter((target) => isName(target) && target.property?.type === "Identifier");
    const reports = this.reportsOf(targets).map((report) => `, ${report}`).join("");
    this.wrap(node, "$mazelab.first($mazelab.put(", `, ${places.length + fields.length})${reports})`, () => {
      for (const target of targets) {
        const place = places.find((chain) => chain.whole === target);
        if (place) this.follow(place);
        else if (fields.includes(target)) this.wrap(target.object, `$mazelab.owner(${this.nameOf(target)},`, `, ${quoted(target.property.name)})`);
        else if (target.type === "MemberExpression") this.visitParts(target);
      }
      visitValue();
    });
  }

  // Conditions

  condition(node) {
    const inner = unwrapped(node);
    const reportsItself = inner.type === "LogicalExpression" ? inner.operator !== "??" : inner.operator === "!" || COMPARING.test(inner.operator);
    if (reportsItself || inner.type === "Literal") this.visit(inner);
    else this.wrap(inner, `$mazelab.test(${this.nameOf(inner)},`, ")");
  }

  LogicalExpression(node) {
    for (const part of [node.left, node.right]) node.operator === "??" ? this.visit(part) : this.condition(part);
  }

  ConditionalExpression(node) {
    this.condition(node.test);
    this.visit(node.consequent);
    this.visit(node.alternate);
  }

  BinaryExpression(node) {
    if (!COMPARING.test(node.operator)) return this.visitChildren(node);
    this.wrap(node, `$mazelab.test(${this.nameOf(node)},`, ")", () => {
      const asksForKey = node.operator === "in" && isName(node.right) && node.left.type !== "PrivateIdentifier";
      if (!asksForKey) return this.visitChildren(node);
      this.wrap(node, "$mazelab.get(", ")", () => {
        this.wrap(node.left, `$mazelab.onlyKey(${this.nameOf(node.right)},`, ")");
      });
    });
  }

  // Containers

  /** Makes a chain such as `dist[r][c]` hand its container and each of its keys to events.js. */
  follow({ root, links }) {
    const keys = links.flatMap((link) => link.field ?? link.keys.map(() => null));
    this.wrap(root, `$mazelab.from(${this.nameOf(root)},`, `, ${JSON.stringify(keys)})`);
    for (const key of links.flatMap((link) => link.keys ?? [])) this.wrap(key, "$mazelab.key(", ")");
  }

  /** Reports the node if it reads a container, and says whether it does. */
  read(node) {
    const chain = chainOf(node);
    if (!chain?.links.length || node.property?.name === "length" || pauses(node)) return false;
    this.wrap(node, "$mazelab.get(", ")", () => this.follow(chain));
    return true;
  }

  /** Visits what a member or a call is made of. Wrapping the first half of `a?.b.c` would change its meaning. */
  visitParts(node) {
    const [first, ...others] = childrenOf(node), isLink = (each) => /^(Member|Call)Expression$/.test(each?.type);
    let isOptional = false;
    for (let link = first; isLink(link); link = link.object ?? link.callee) isOptional = isOptional || link.optional;
    // A method must stay joined to its object, or it would lose its `this`.
    const isMethod = node.type !== "MemberExpression" && unwrapped(first).type === "MemberExpression";
    if (isOptional || isMethod) this.visitParts(unwrapped(first));
    else this.visit(first);
    // The function that `sort` is given runs very often, and says nothing of the search.
    if (!/^(sort|toSorted)$/.test(node.callee?.property?.name)) for (const other of others) this.visit(other);
  }

  MemberExpression(node) {
    if (!this.read(node)) this.visitParts(node);
  }

  TaggedTemplateExpression(node) {
    this.visitParts(node);
  }

  NewExpression(node) {
    const takesOrder = /Queue|Heap|PQ/.test(node.callee.name);
    for (const argument of node.arguments) if (!(takesOrder && contains(argument, isFunction))) this.visit(argument);
  }

  CallExpression(node) {
    if (this.read(node)) return;
    const { callee, arguments: given } = node, last = given[given.length - 1];
    const method = callee.type === "MemberExpression" && !callee.computed ? callee.property.name : "";
    const chain = method && !pauses(node) && chainOf(callee.object);
    if (!chain) return this.visitParts(node);
    const name = this.nameOf(callee.object);
    if (last && (ADDING.test(method) || /^(set|delete|splice)$/.test(method))) {
      this.wrap(node, `$mazelab.changed(${name}, "${method}",`, ")", () => {
        this.follow(chain);
        this.insert(given[0].start, `...$mazelab.changing(${name}, "${method}", [`);
        for (const argument of given) this.visit(argument);
        this.insert(last.end, "])");
      });
    } else if (TAKING.test(method) || (!last && method === "delete")) {
      this.wrap(node, `$mazelab.take(${name},`, ")", () => this.visitParts(node));
    } else if (PEEKING.test(method) && !last) {
      this.wrap(node, `$mazelab.peek(${name},`, ")", () => this.visitParts(node));
    } else if (LOOPING.test(method) && given.length === 1 && last.type !== "SpreadElement" && isName(callee.object)) {
      this.wrap(last, `$mazelab.eachTurn(${name},`, ")");
    } else {
      this.visitParts(node);
    }
  }
}

/** Gives the copy of `source`. `checkedName` is the function that Mazelab calls, and is empty for a script. */
exports.recording = (source, checkedName) => {
  // The runner makes the program the body of such a function, so it may use `return` and `await` anywhere.
  const head = "async function program() {", text = `${head}${source}\n}`;
  const recorder = new Recorder(text, checkedName);
  recorder.statements(parse(text).body[0].body.body);
  return recorder.changedText(head.length, head.length + source.length);
};
