def search(y, x):
    if not (0 <= y < H and 0 <= x < W) or C[y][x] == '#' or reached[y][x]:
        return
    reached[y][x] = True
    search(y + 1, x)
    search(y - 1, x)
    search(y, x + 1)
    search(y, x - 1)


H, W = map(int, input().split())
C = [input() for _ in range(H)]
reached = [[False] * W for _ in range(H)]
search(*divmod(''.join(C).index('s'), W))
gy, gx = divmod(''.join(C).index('g'), W)
print('Yes' if reached[gy][gx] else 'No')
