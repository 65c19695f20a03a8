"""Writes the events of README.md. The copy of the program that recorder.py makes calls the functions of this module."""
import atexit, collections, json, os

LISTS = (tuple, list, collections.deque)
PLAIN = (bool, int, float, str, type(None), set, dict, range) + LISTS
file = open("mazelab-events", "w", encoding="utf-8", errors="replace", newline="\n")
room = int(os.environ["MAZELAB_MOST_EVENTS"])
quoted = json.JSONEncoder().encode
real_exit = os._exit


def exit_at_once(status):
    file.flush()
    real_exit(status)


os._exit = exit_at_once
atexit.register(file.flush)


def write(event):
    global room
    room -= 1
    if room < 0:
        file.write('["limit"]\n')
        exit_at_once(0)
    file.write("[" + event + "]\n")


def shown(value, depth=0):
    """The value as JSON."""
    kind = type(value)
    if kind is int:
        return str(value) if abs(value) < 1 << 63 else "{}"
    if kind is bool or value is None or (kind is str and len(value) <= 40):
        return quoted(value)
    if kind is float:
        return quoted(value) if abs(value) < float("inf") else '"%s"' % value
    if depth == 2:
        return "{}"
    if kind is complex:
        return shown((value.real, value.imag), depth)
    if isinstance(value, LISTS):
        return "[" + ",".join([shown(item, depth + 1) for item in value]) + "]" if len(value) <= 8 else "{}"
    if kind is dict and len(value) <= 8 and all(type(key) is str for key in value):
        fields = value
    elif kind.__module__ in ("program", "__main__"):
        names = getattr(kind, "__slots__", ())
        fields = getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in names}
    else:
        return shown(value.item(), depth) if kind.__module__ == "numpy" and getattr(value, "ndim", 1) == 0 else "{}"
    return "{" + ",".join([quoted(name) + ":" + shown(item, depth + 1) for name, item in list(fields.items())[:8]]) + "}"


def access(kind, name, keys, value):
    write('"%s",%s,[%s],%s' % (kind, name, ",".join([shown(key) for key in keys]), shown(value)))


def line(number):
    write('"line",%d' % number)


def report(kind, name, value):
    """Here and below, `name` is already written as JSON."""
    write('"%s",%s,%s' % (kind, name, shown(value)))
    return value


def test(text, value):
    if type(value) in PLAIN:
        write('"test",%s,%s' % (text, "true" if value else "false"))
    return value


def add(name, *arguments):
    report("add", name, arguments[0] if len(arguments) == 1 else arguments)
    return arguments


def add_all(name, container, entries):
    if not isinstance(container, (list, collections.deque)):
        return entries
    return [report("add", name, entry) for entry in entries]


def mark(name, key):
    access("put", name, [key], True)
    return key


def has(name, key, container):
    is_there = key in container
    access("get", name, [key], is_there)
    return is_there


def look_up(name, container, key, *default):
    value = container.get(key, *default)
    access("get", name, [key], value)
    return value


def turns(number, name, container):
    for turn, item in enumerate(container):
        if turn:
            line(number)
        if name:
            access("get", name, [turn], item)
        yield item
    line(number)


class Call:
    def __init__(self, name, number):
        write('"call",%s,%d' % (name, number))

    def __enter__(self):
        pass

    def __exit__(self, error, *_):
        write('"throw"' if error and error is not SystemExit else '"return"')


class Table:
    """`Table(name, dist)[r, c]` reads or assigns `dist[r][c]`."""

    def __init__(self, name, table):
        self.name, self.table = name, table

    def __getitem__(self, keys):
        value = self.table
        try:
            for key in keys:
                value = value[key]
        except LookupError:
            access("get", self.name, keys, {})
            raise
        access("get", self.name, keys, value)
        return value

    def __setitem__(self, keys, value):
        access("put", self.name, keys, value)
        row, is_shared = self.table, False
        for key in keys[:-1]:
            rows, row = row, row[key]
            if type(rows) is list and len(rows) > 1:
                is_shared = is_shared or rows[key % len(rows) - 1] is row or rows[(key + 1) % len(rows)] is row
        row[keys[-1]] = value
        if is_shared:
            write('"shared",' + self.name)
