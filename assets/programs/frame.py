# @TITLE@ search, counted as Mazelab counts it. Cells are (row, column).
import sys
import threading
from collections import deque
from heapq import heappop, heappush
from itertools import count
from math import inf, isqrt

# "#" is wall, "." is floor, and a digit is terrain that costs that much to enter.
grid = [
@GRID@]
start = @START@
goals = {@GOALS@}
moves = [@MOVES@]  # in the order they are tried
diagonals = "@DIAGONALS@"

# Costs are large whole numbers, so that equal costs tie exactly.
STRAIGHT = 10**30
DIAGONAL = isqrt(2 * STRAIGHT**2)

parent = {start: None}
visited = []
tick = count().__next__  # of equals in a heap, the one added first is taken


def is_open(row, col):
  return 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] != "#"


def around(cell):
  row, col = cell
  for down, right in moves:
    is_clear = is_open(row + down, col) and is_open(row, col + right)
    if is_open(row + down, col + right) and (is_clear or diagonals == "any"):
      yield row + down, col + right


def price(cell, near):
  symbol = grid[near[0]][near[1]]
  is_straight = cell[0] == near[0] or cell[1] == near[1]
  return (1 if symbol == "." else int(symbol)) * (STRAIGHT if is_straight else DIAGONAL)


def estimate(cell):
  def distance(goal):
    rows, cols = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    slanted = 0 if diagonals == "off" else min(rows, cols)
    return (rows + cols - 2 * slanted) * STRAIGHT + slanted * DIAGONAL
  return min(map(distance, goals))


def path_to(cell):
  path = []
  while cell is not None:
    path.append(cell)
    cell = parent[cell]
  return path[::-1]


def search():
@SEARCH@

def main():
  path = search()
  print("moves:", len(path) - 1 if path else -1)
  print("visited:", len(visited))


# Recursion may go as deep as there are cells. Before Python 3.11 that takes a thread with a large stack.
cells = len(grid) * len(grid[0])
sys.setrecursionlimit(cells + 1000)
threading.stack_size(min(255, 16 + cells // 1000) * 2**20)
threading.Thread(target=main).start()
