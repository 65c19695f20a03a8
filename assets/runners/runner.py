"""Runs program.py for Mazelab. The protocol is described in src/check/running/mod.rs."""
import ast, builtins, io, json, os, sys, threading, traceback, types

import mazelab_files

MODE, DEPTH, OWNER, NAME, HOME = sys.argv[1:6]
SCRATCH = os.getcwd()
FILE = "program.py"
INPUT = os.path.join(SCRATCH, "input.txt")
# Judges that call a function import these for it.
SUPPLIED = "typing string math bisect heapq itertools functools collections copy operator"
real_open, real_os_open = open, os.open


def report(kind, text=""):
    with real_open(os.path.join(SCRATCH, "mazelab-report"), "a", encoding="utf-8", newline="\n") as file:
        file.write(kind + " " + text.replace("\n", " ") + "\n")


def show(error):
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame[0] == FILE][-6:]
    lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    sys.__stderr__.write("".join(lines))


def fail(error):
    show(error)
    kinds = (RecursionError, "overflow"), (IndexError, "index"), (MemoryError, "memory"), (ImportError, "unrunnable")
    report(next((kind for each, kind in kinds if isinstance(error, each)), "error"))


class ExampleCall(BaseException):
    """Ends a top-level statement that calls the function, such as the author's own test."""


def stop_example():
    raise ExampleCall


def stop_examples_in(tree):
    """Makes the function begin with a test that stops it while the file is still being loaded."""
    owners = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == OWNER] if OWNER else [tree]
    for node in [node for owner in owners for node in owner.body]:
        guard = ast.parse("__mazelab_is_loading__ and __mazelab_stop_example__()").body[0]
        for part in ast.walk(guard):
            ast.copy_location(part, node)
        if isinstance(node, ast.FunctionDef) and node.name == NAME:
            node.body.insert(ast.get_docstring(node) is not None, guard)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and getattr(node.targets[0], "id", "") == NAME:
            node.value.body = ast.copy_location(ast.BoolOp(ast.Or(), [guard.value, node.value.body]), node)


def compile_each_statement(tree):
    """Compiles the top-level statements one by one, so that the loading can go on after one of them fails."""
    futures = [node for node in tree.body if getattr(node, "module", "") == "__future__"]
    for node in tree.body:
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


def load(module):
    """Runs the top level silently, and returns the first error that it met."""
    first_error = None
    printed, sys.stdout, sys.stdin = sys.stdout, io.StringIO(), io.StringIO()
    vars(module).update(__mazelab_is_loading__=True, __mazelab_stop_example__=stop_example)
    for statement in CODE:
        try:
            exec(statement, vars(module))
        except ExampleCall:
            pass
        except (Exception, SystemExit) as error:
            first_error = first_error or error
    module.__mazelab_is_loading__ = False
    sys.stdout = printed
    return first_error


def call(module):
    loading_error = load(module)
    with real_open(INPUT, encoding="utf-8") as file:
        arguments = json.load(file)
    try:
        if NAME not in vars(module) and OWNER not in vars(module):
            raise NameError(NAME)
        owner = getattr(module, OWNER) if OWNER else module
        if OWNER and isinstance(vars(owner).get(NAME), types.FunctionType):
            owner = owner()
        report("value", json.dumps(plain(getattr(owner, NAME)(*arguments)), separators=(",", ":")))
    except NameError:
        if loading_error is None:
            raise
        show(loading_error)
        report("unrunnable")


def run():
    module = types.ModuleType("program" if NAME else "__main__")
    module.__file__ = os.path.join(SCRATCH, FILE)
    sys.modules[module.__name__] = module
    try:
        call(module) if NAME else exec(CODE, vars(module))
    except SystemExit as end:
        if end.code not in (None, 0):
            sys.__stderr__.write("exit(%r)\n" % (end.code,))
            report("error")
    except BaseException as error:
        fail(error)


def run_until_its_threads_end():
    if DEPTH == "deep":
        sys.setrecursionlimit(200000)
    # On Windows the main thread's stack is much smaller than a judge's.
    if DEPTH == "deep" or os.name == "nt":
        threading.stack_size((255 if DEPTH == "deep" else 64) << 20)
        threading.Thread(target=run).start()
    else:
        run()
    while True:
        others = [each for each in threading.enumerate() if not each.daemon and each is not threading.current_thread()]
        if not others:
            return
        others[0].join()


def run_on_new_streams():
    descriptor = real_os_open(INPUT, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    os.dup2(OUTPUT_DESCRIPTOR, 1)
    sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = real_open(1, "w", encoding="utf-8", closefd=False)
    run_until_its_threads_end()
    for stream in sys.stdout, sys.__stdout__, sys.__stderr__:
        if not getattr(stream, "closed", False):
            stream.flush()
    mazelab_files.close_all()


def run_in_a_copy_of_this_process():
    child = os.fork()
    if child == 0:
        run_on_new_streams()
        os._exit(0)
    return os.waitpid(child, 0)[1]


def run_in_this_process():
    """Windows cannot fork, and starts processes slowly. So there, whatever a run changed is put back after it."""
    names, limit, modules = dict(vars(builtins)), sys.getrecursionlimit(), set(sys.modules)
    run_on_new_streams()
    vars(builtins).update(names)
    sys.setrecursionlimit(limit)
    os.chdir(SCRATCH)
    for name in set(sys.modules) - modules:
        if HOME and os.path.dirname(getattr(sys.modules[name], "__file__", None) or "") == HOME:
            del sys.modules[name]
    return 0


def import_early():
    """Libraries are loaded once here, and not again for each maze."""
    for node in TREE.body:
        for name in [alias.name for alias in node.names] if isinstance(node, ast.Import) else [getattr(node, "module", None)]:
            try:
                name and __import__(name)
            except Exception:
                pass


def supply_imports():
    for name in SUPPLIED.split() + ["sys", "re", "queue"]:
        vars(builtins).setdefault(name, __import__(name))
    for name in reversed(SUPPLIED.split()):
        for key, value in vars(sys.modules[name]).items():
            if not key.startswith("_"):
                vars(builtins).setdefault(key, value)
    builtins.maxsize, builtins.setrecursionlimit = sys.maxsize, sys.setrecursionlimit


if NAME:
    supply_imports()
report("started")
try:
    with real_open(FILE, encoding="utf-8") as source:
        SOURCE = source.read()
    TREE = ast.parse(SOURCE, FILE)
    CODE = compile(TREE, FILE, "exec")
except (SyntaxError, ValueError) as error:
    show(error)
    report("unrunnable")
    sys.exit()
if MODE == "record":
    import mazelab_recorder

    TREE = mazelab_recorder.recording(TREE, SOURCE)
    CODE = compile(TREE, FILE, "exec")
if NAME:
    stop_examples_in(TREE)
    CODE = list(compile_each_statement(TREE))
sys.argv = [os.path.join(SCRATCH, FILE)]
threading.excepthook = lambda failure: isinstance(failure.exc_value, SystemExit) or fail(failure.exc_value)
mazelab_files.redirect_into(SCRATCH)
if MODE == "serve":
    REQUEST_DESCRIPTOR, OUTPUT_DESCRIPTOR = os.dup(0), os.dup(1)
    # The program's own modules come after this, so that each maze loads them afresh.
    import_early()
sys.path += [HOME] if HOME else []
if MODE == "serve":
    while os.read(REQUEST_DESCRIPTOR, 1):
        report("end", str(run_in_a_copy_of_this_process() if hasattr(os, "fork") else run_in_this_process()))
else:
    run_until_its_threads_end()
