"""Changes the syntax tree of a Python program so that it reports what it does, through events.py."""
import ast, builtins, json, sys

import mazelab_events

builtins.__mazelab__ = mazelab_events
ADDING = {"append", "appendleft", "put", "put_nowait", "push", "enqueue", "offer"}
TAKING = {"pop", "popleft", "get", "get_nowait", "dequeue", "poll"}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
SILENT = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal, ast.While)


def event(function, *arguments):
    """A call of a function of events.py. An argument that is not a syntax tree is a constant."""
    arguments = [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Attribute(ast.Name("__mazelab__", ast.Load()), function, ast.Load()), arguments, [])


def inside(function):
    """The nodes of a function, without those of the functions in it."""
    for child in ast.iter_child_nodes(function):
        yield child
        if not isinstance(child, FUNCTIONS):
            yield from inside(child)


def is_name(node):
    return isinstance(node, ast.Name) or (isinstance(node, ast.Attribute) and is_name(node.value))


def is_text(statement):
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


class Recorder(ast.NodeTransformer):
    def __init__(self, source):
        self.lines = [line.encode() for line in source.split("\n")]
        # The names that the function being changed declares `global` or `nonlocal`.
        self.outer_names = set()

    def text(self, node):
        """The node's source, as JSON."""
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return json.dumps(" ".join(line.decode().strip() for line in lines)[:200])

    def visit(self, node):
        changed = super().visit(node)
        return ast.copy_location(changed, node) if isinstance(changed, ast.expr) else changed

    def block(self, statements):
        changed = []
        for statement in statements:
            reports = [] if isinstance(statement, SILENT) or is_text(statement) else [event("line", statement.lineno)]
            changed += [ast.copy_location(ast.Expr(each), statement) for each in reports]
            targets = getattr(statement, "targets", []) if isinstance(statement, ast.Assign) else []
            if isinstance(statement, (ast.AugAssign, ast.AnnAssign)) and statement.value:
                targets = [statement.target]
            reports = [report for target in targets for report in self.assigned(target)]
            changed.append(self.visit(statement))
            changed += [ast.copy_location(ast.Expr(each), statement) for each in reports]
        return changed

    def generic_visit(self, node):
        for field, old in ast.iter_fields(node):
            if field in ("annotation", "returns", "pattern", "decorator_list", "bases"):
                continue
            if isinstance(old, list) and old and isinstance(old[0], ast.stmt):
                setattr(node, field, self.block(old))
            elif field == "test":
                node.test = self.condition(old)
            elif isinstance(old, list):
                setattr(node, field, [self.visit(each) if isinstance(each, ast.AST) else each for each in old])
            elif isinstance(old, ast.AST):
                setattr(node, field, self.visit(old))
        return node

    def assigned(self, target):
        """Calls that report each variable which `target` assigns."""
        if isinstance(target, (ast.Tuple, ast.List)):
            return [report for item in target.elts for report in self.assigned(item)]
        if isinstance(target, ast.Name):
            kind = "outer" if target.id in self.outer_names else "set"
            return [event("report", kind, self.text(target), ast.Name(target.id, ast.Load()))]
        if isinstance(target, ast.Attribute) and isinstance(target.value, ast.Name):
            value = ast.Attribute(ast.Name(target.value.id, ast.Load()), target.attr, ast.Load())
            return [event("report", "outer", self.text(target), value)]
        return []

    def visit_FunctionDef(self, node):
        if node.name.startswith("__") and node.name.endswith("__"):
            return node
        is_generator = any(isinstance(each, (ast.Yield, ast.YieldFrom)) for each in inside(node))
        names_before = self.outer_names
        self.outer_names = {name for each in inside(node) if isinstance(each, (ast.Global, ast.Nonlocal)) for name in each.names}
        docstring = [node.body[0]] if is_text(node.body[0]) else []
        parameters = [each.arg for each in node.args.posonlyargs + node.args.args + node.args.kwonlyargs if each.arg != "self"]
        body = [ast.Expr(event("report", "set", json.dumps(name), ast.Name(name, ast.Load()))) for name in parameters]
        body += self.block(node.body[len(docstring) :]) or [ast.Pass()]
        self.outer_names = names_before
        # A generator runs by turns with its caller, so its lines count as the caller's.
        if not is_generator:
            body = [ast.With([ast.withitem(event("Call", json.dumps(node.name), node.lineno))], body)]
        node.body = docstring + body
        return node

    def visit_While(self, node):
        self.generic_visit(node)
        node.test = ast.BoolOp(ast.Or(), [event("line", node.lineno), node.test])
        return node

    def visit_For(self, node):
        name = self.text(node.iter) if is_name(node.iter) else None
        reports = [ast.Expr(report) for report in self.assigned(node.target)]
        self.generic_visit(node)
        node.iter = event("turns", node.lineno, name, node.iter)
        node.body = reports + node.body
        return node

    def visit_comprehension(self, node):
        # One with no condition mostly makes a table, and its turns are of no interest.
        reports = self.assigned(node.target) if node.ifs else []
        node.iter, node.ifs = self.visit(node.iter), [self.condition(each) for each in node.ifs]
        node.ifs[:0] = [ast.List(reports, ast.Load())] if reports else []
        return node

    def condition(self, node):
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self.condition(node.operand)
            return node
        if isinstance(node, (ast.BoolOp, ast.Compare, ast.Constant)):
            return self.visit(node)
        return event("test", self.text(node), self.visit(node))

    def visit_BoolOp(self, node):
        node.values = [self.condition(each) for each in node.values]
        return node

    def visit_Compare(self, node):
        text, sign, right = self.text(node), node.ops[0], node.comparators[0]
        if len(node.ops) > 1 or not isinstance(sign, (ast.In, ast.NotIn)) or not is_name(right):
            return event("test", text, self.generic_visit(node))
        is_there = event("has", self.text(right), self.visit(node.left), right)
        return event("test", text, is_there if isinstance(sign, ast.In) else ast.UnaryOp(ast.Not(), is_there))

    def visit_NamedExpr(self, node):
        node.value = event("report", "set", self.text(node.target), self.visit(node.value))
        return node

    def visit_Subscript(self, node):
        table, keys = node, []
        while isinstance(table, ast.Subscript):
            # Python 3.8 wraps each key in an `Index`.
            keys.insert(0, table.slice.value if type(table.slice).__name__ == "Index" else table.slice)
            table = table.value
        has_slice = any(type(part).__name__.endswith("Slice") for key in keys for part in ast.walk(key))
        if has_slice or not is_name(table) or isinstance(node.ctx, ast.Del):
            return self.generic_visit(node)
        keys = ast.Tuple([self.visit(key) for key in keys], ast.Load())
        return ast.Subscript(event("Table", self.text(table), table), ast.Index(keys) if sys.version_info < (3, 9) else keys, node.ctx)

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if isinstance(node.target, ast.Name) and isinstance(node.op, ast.Add):
            node.value = event("add_all", self.text(node.target), ast.Name(node.target.id, ast.Load()), node.value)
        return node

    def visit_Call(self, node):
        method = getattr(node.func, "attr", None)
        function = method or getattr(node.func, "id", None)
        is_heap = function in ("heappush", "heappop") and node.args
        container = node.args[0] if is_heap else node.func.value if method else None
        name = container and self.text(container)
        self.generic_visit(node)
        count = len(node.args)
        if not name or node.keywords or any(isinstance(each, ast.Starred) for each in node.args):
            return node
        if (function == "heappush" or method == "insert") and count == 2:
            node.args[1] = event("report", "add", name, node.args[1])
        elif method in ADDING and count:
            node.args = [ast.Starred(event("add", name, *node.args), ast.Load())]
        elif method in ("extend", "extendleft") and count == 1 and is_name(container):
            node.args = [event("add_all", name, container, node.args[0])]
        elif method == "add" and count == 1:
            node.args = [event("mark", name, node.args[0])]
        elif method == "get" and count:
            return event("look_up", name, node.func.value, *node.args)
        elif function == "heappop" or method in TAKING:
            return event("report", "take", name, node)
        return node


def recording(tree, source):
    """Gives the changed tree. If that fails, it says so in the events and ends the process."""
    try:
        tree = ast.fix_missing_locations(Recorder(source).visit(tree))
        compile(tree, "program.py", "exec")
        return tree
    except Exception as error:
        mazelab_events.write('"failed",' + json.dumps(repr(error)))
        sys.exit()
