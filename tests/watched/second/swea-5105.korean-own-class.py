class 위치:
    def __init__(self, 행, 열, 거리):
        self.행 = 행
        self.열 = 열
        self.거리 = 거리


def 탐색(미로, 출발):
    크기 = len(미로)
    대기열 = [출발]
    while 대기열:
        현재 = 대기열.pop(0)
        for 방향 in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            행 = 현재.행 + 방향[0]
            열 = 현재.열 + 방향[1]
            if 0 <= 행 < 크기 and 0 <= 열 < 크기:
                if 미로[행][열] == '3':
                    return 현재.거리
                if 미로[행][열] == '0':
                    미로[행][열] = '1'  # 방문 표시
                    대기열.append(위치(행, 열, 현재.거리 + 1))
    return 0


for 번호 in range(1, int(input()) + 1):
    n = int(input())
    미로 = [list(input().strip()) for _ in range(n)]
    for i in range(n):
        for j in range(n):
            if 미로[i][j] == '2':
                출발 = 위치(i, j, 0)
    print('#%d %d' % (번호, 탐색(미로, 출발)))
