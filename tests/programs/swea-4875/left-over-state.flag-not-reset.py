found = 0
for tc in range(1, int(input()) + 1):
    n = int(input())
    a = [list(map(int, input())) for _ in range(n)]
    st = [(r, c) for r in range(n) for c in range(n) if a[r][c] == 2]
    while st:
        r, c = st.pop()
        if 0 <= r < n and 0 <= c < n and a[r][c] != 1:
            if a[r][c] == 3:
                found = 1
            a[r][c] = 1
            st += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    print('#%d %d' % (tc, found))
