"""Chooses the file that a Python program really opens. The rules are in docs/checking.md, under "Files"."""
import builtins, io, os, re, weakref

# The real place of each file that this run has written, by the path that the program gave.
written = {}
open_files = weakref.WeakSet()


def close_all():
    for file in list(open_files):
        file.close()
    written.clear()


def real_place(given, is_writing, scratch):
    if not isinstance(given, (str, os.PathLike)) or not isinstance(os.fspath(given), str):
        return given
    path = os.fspath(given)
    name = re.split(r"[/\\]", path)[-1]
    words = set(re.split("[^a-z]", name.lower()))
    if is_writing:
        whole = os.path.abspath(path)
        is_answer = name.lower().endswith((".txt", ".out")) and words & {"out", "output"}
        if path == "/dev/stdout":
            return os.path.join(scratch, "output.txt")
        if is_answer or (path != os.devnull and not exists(os.path.dirname(whole))):
            written[whole] = os.path.join(scratch, "written", name)
        return written.setdefault(whole, given)
    is_input = name.lower().endswith((".txt", ".in")) and not words & {"log", "debug"} and "-packages" not in path
    if is_input or path.endswith("dev/stdin"):
        return written.get(os.path.abspath(path), os.path.join(scratch, "input.txt"))
    return written.get(os.path.abspath(path), given) if written else given


def exists(path, stat=os.stat):
    try:
        return bool(stat(path))
    except OSError:
        return False


class Redirected:
    """Stands in for a function whose first argument is a path. Unlike a function, it never becomes a method."""

    def __init__(self, function, is_writing, scratch):
        self.function, self.is_writing, self.scratch = function, is_writing, scratch

    def __call__(self, *arguments, **named):
        if not arguments:
            arguments = [named.pop("file" if "file" in named else "path")]
        is_writing = self.is_writing(*arguments[1:], **named)
        result = self.function(real_place(arguments[0], is_writing, self.scratch), *arguments[1:], **named)
        if is_writing and isinstance(result, io.IOBase):
            open_files.add(result)
        return result


def redirect_into(scratch):
    builtins.open = io.open = Redirected(io.open, lambda mode="r", *_, **__: bool(set(mode) & set("wax")), scratch)
    os.open = Redirected(os.open, lambda flags, *_, **__: bool(flags & (os.O_WRONLY | os.O_CREAT)), scratch)
    for owner, name in (os, "stat"), (os.path, "exists"), (os.path, "isfile"):
        setattr(owner, name, Redirected(getattr(owner, name), lambda *_, **__: False, scratch))
