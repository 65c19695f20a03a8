for tc in range(1, int(input()) + 1):
    n = int(input())
    cells = {(i, j): ch for i in range(n) for j, ch in enumerate(input())}
    order = [p for p in cells if cells[p] == '2']
    dist = {order[0]: 0}
    answer = 0
    for i, j in order:
        if cells[i, j] == '3':
            answer = dist[i, j]
        for p in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
            if cells.get(p, '1') != '1' and p not in dist:
                dist[p] = dist[i, j] + 1
                order.append(p)
    print(f'#{tc} {answer}')
