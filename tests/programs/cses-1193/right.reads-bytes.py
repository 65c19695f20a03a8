import sys


def main():
    n, m, *rows = sys.stdin.buffer.read().decode().split()
    w = int(m) + 1
    flat = "#" * w + "#".join(rows) + "#" * (w + 1)
    moves = {"U": -w, "D": w, "L": -1, "R": 1}
    a, b = flat.index("A"), flat.index("B")
    how, order = {a: ""}, [a]
    for p in order:
        for letter, step in moves.items():
            if flat[p + step] != "#" and p + step not in how:
                how[p + step] = letter
                order.append(p + step)
    if b not in how:
        print("NO")
        sys.exit(0)
    path = []
    while b != a:
        path.append(how[b])
        b -= moves[how[b]]
    sys.stdout.write("YES\n%d\n%s\n" % (len(path), "".join(reversed(path))))


main()
