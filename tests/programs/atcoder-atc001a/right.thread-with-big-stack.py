import sys
import threading


def main():
    h, w = map(int, sys.stdin.readline().split())
    town = [list(sys.stdin.readline().strip()) for _ in range(h)]

    def dfs(y, x):
        if y < 0 or x < 0 or y >= h or x >= w or town[y][x] == "#":
            return False
        if town[y][x] == "g":
            return True
        town[y][x] = "#"
        return dfs(y + 1, x) or dfs(y - 1, x) or dfs(y, x + 1) or dfs(y, x - 1)

    y = next(i for i in range(h) if "s" in town[i])
    print("Yes" if dfs(y, town[y].index("s")) else "No")


sys.setrecursionlimit(10 ** 6)
threading.stack_size(128 * 1024 * 1024)
threading.Thread(target=main).start()
