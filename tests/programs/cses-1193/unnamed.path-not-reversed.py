n, m = map(int, input().split())
g = {(r, c): ch for r in range(n) for c, ch in enumerate(input()) if ch != '#'}
a, b = (next(p for p in g if g[p] == mark) for mark in 'AB')
back, order = {a: None}, [a]
for r, c in order:
    for letter, p in zip('LRUD', ((r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c))):
        if p in g and p not in back:
            back[p] = letter, (r, c)
            order.append(p)
if b in back:
    path = ''
    while back[b]:
        letter, b = back[b]
        path += letter
    print('YES', len(path), path, sep='\n')
else:
    print('NO')
