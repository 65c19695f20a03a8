class Solution:
    def on_border(self, maze: List[List[str]], cell: Tuple[int, int]) -> bool:
        return cell[0] in (0, len(maze) - 1) or cell[1] in (0, len(maze[0]) - 1)

    def nearestExit(self, maze: List[List[str]], entrance: List[int]) -> int:
        print("entrance", entrance)
        maze[entrance[0]][entrance[1]] = "+"
        q = deque([(*entrance, 0)])
        while q:
            r, c, steps = q.popleft()
            if steps and self.on_border(maze, (r, c)):
                print("exit at", r, c)
                return steps
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and maze[y][x] == ".":
                    maze[y][x] = "+"
                    q.append((y, x, steps + 1))
        return -1
