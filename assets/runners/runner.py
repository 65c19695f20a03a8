"""Runs program.py for Mazelab. The protocol is described in src/check/running/mod.rs."""
import ast, builtins, io, json, os, sys, threading, traceback, types

MODE, DEPTH, OWNER, NAME, HOME = sys.argv[1:6]
FILE = "program.py"
SUPPLIED = "typing string math bisect heapq itertools functools collections copy operator"


def report(kind, text=""):
    with open("mazelab-report", "a", encoding="utf-8") as file:
        file.write(kind + " " + text.replace("\n", " ") + "\n")


def show(error):
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame[0] == FILE][-6:]
    lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    sys.__stderr__.write("".join(lines))


def fail(error):
    show(error)
    kinds = (RecursionError, "overflow"), (IndexError, "index"), (MemoryError, "memory"), (ImportError, "unrunnable")
    report(next((kind for each, kind in kinds if isinstance(error, each)), "error"))


def names(node, context):
    found = {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)}
    return found | {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute) and context is ast.Load}


def without_examples(tree):
    """The top-level statements but those that lead to a call of the function, each compiled alone."""
    definitions = [node for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    callers = {NAME}
    for _ in definitions:
        callers |= {node.name for node in definitions if names(node, ast.Load) & callers}
    futures = [node for node in tree.body if getattr(node, "module", "") == "__future__"]
    for node in tree.body:
        if node in definitions or NAME in names(node, ast.Store) or not names(node, ast.Load) & callers:
            alone = ast.parse("")
            alone.body = futures + [node]
            yield compile(alone, FILE, "exec")


def plain(value):
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if value is None or isinstance(value, (int, str)):
        return value
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    return [plain(item) for item in value] if hasattr(value, "__iter__") else repr(value)


def call(module):
    failed = None
    sys.stdout, sys.stdin = io.StringIO(), io.StringIO()
    for statement in CODE:
        try:
            exec(statement, vars(module))
        except (Exception, SystemExit) as error:
            failed = failed or error
    sys.stdout = sys.__stdout__
    with open("input.txt", encoding="utf-8") as file:
        arguments = json.load(file)
    try:
        if NAME not in vars(module) and OWNER not in vars(module):
            raise NameError(NAME)
        owner = getattr(module, OWNER) if OWNER else module
        if OWNER and isinstance(vars(owner).get(NAME), types.FunctionType):
            owner = owner()
        report("value", json.dumps(plain(getattr(owner, NAME)(*arguments)), separators=(",", ":")))
    except NameError:
        if failed is None:
            raise
        show(failed)
        report("unrunnable")


def run():
    module = types.ModuleType("program" if NAME else "__main__")
    module.__file__ = FILE
    sys.modules[module.__name__] = module
    try:
        call(module) if NAME else exec(CODE, vars(module))
    except SystemExit as end:
        if end.code not in (None, 0):
            sys.__stderr__.write("exit(%r)\n" % (end.code,))
            report("error")
    except BaseException as error:
        fail(error)


def run_to_the_end():
    if DEPTH == "deep":
        sys.setrecursionlimit(200000)
        threading.stack_size(255 << 20)
        threading.Thread(target=run).start()
    else:
        run()
    while any(not each.daemon for each in threading.enumerate() if each is not threading.current_thread()):
        next(each for each in threading.enumerate() if not each.daemon and each is not threading.current_thread()).join()


def serve():
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            os.dup2(os.open("input.txt", os.O_RDONLY), 0)
            sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
            run_to_the_end()
            for stream in sys.stdout, sys.__stdout__, sys.__stderr__:
                if not stream.closed:
                    stream.flush()
            os._exit(0)
        report("end", str(os.waitpid(child, 0)[1]))


try:
    with open(FILE, encoding="utf-8") as source:
        TREE = ast.parse(source.read(), FILE)
    CODE = compile(TREE, FILE, "exec")
except (SyntaxError, ValueError) as error:
    show(error)
    report("unrunnable")
    sys.exit()
if NAME:
    CODE = list(without_examples(TREE))
    for name in SUPPLIED.split() + ["sys", "re", "queue"]:
        library = __import__(name)
        vars(builtins).setdefault(name, library)
    for name in reversed(SUPPLIED.split()):
        for key, value in vars(sys.modules[name]).items():
            if not key.startswith("_"):
                vars(builtins).setdefault(key, value)
    builtins.maxsize, builtins.setrecursionlimit = sys.maxsize, sys.setrecursionlimit
sys.argv = [FILE]
sys.path += [HOME] if HOME else []
threading.excepthook = lambda failure: isinstance(failure.exc_value, SystemExit) or fail(failure.exc_value)
if MODE == "serve":
    # Loaded once here, and not again for each maze.
    for node in TREE.body:
        for name in [alias.name for alias in node.names] if isinstance(node, ast.Import) else [getattr(node, "module", None)]:
            try:
                name and __import__(name)
            except Exception:
                pass
    serve()
else:
    run_to_the_end()
