from collections import deque


def main():
    n, m = map(int, input().split())
    cells = ''.join(input().strip() for _ in range(n))
    start = cells.index('A')
    end = cells.index('B')

    # The letter says which way leads back towards B
    moves = [(1, 0, 'U'), (-1, 0, 'D'), (0, 1, 'L'), (0, -1, 'R')]
    way = [None] * (n * m)
    way[end] = ''
    q = deque([end])
    while q:
        cur = q.popleft()
        r, c = divmod(cur, m)
        for dr, dc, letter in moves:
            if 0 <= r + dr < n and 0 <= c + dc < m:
                nxt = (r + dr) * m + c + dc
                if cells[nxt] != '#' and way[nxt] is None:
                    way[nxt] = letter
                    q.append(nxt)

    if way[start] is None:
        print('NO')
        return
    offset = {'U': -m, 'D': m, 'L': -1, 'R': 1}
    path = []
    while start != end:
        path.append(way[start])
        start += offset[way[start]]
    print('YES')
    print(len(path))
    print(''.join(path))


main()
