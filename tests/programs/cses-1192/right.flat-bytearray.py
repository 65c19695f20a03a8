import sys


def main():
    data = sys.stdin.buffer.read().split()
    w = int(data[1]) + 1
    g = bytearray(b"#" * w + b"#".join(data[2:]) + b"#" * (w + 1))
    rooms = 0
    start = g.find(b".")
    while start != -1:
        rooms += 1
        g[start] = 35
        stack = [start]
        while stack:
            p = stack.pop()
            for q in (p - 1, p + 1, p - w, p + w):
                if g[q] == 46:
                    g[q] = 35
                    stack.append(q)
        start = g.find(b".", start)
    print(rooms)


main()
