# A starter for Mazerush: breadth-first search. docs/your-own-bot.md explains it.
#
#   mazerush bot --practice 20 -- python3 solver.py

import sys
from collections import deque


def search(grid, you, goal):
    """Returns the tiles in the order that they were visited, and a shortest path."""
    came_from = {you: None}
    queue = deque([you])
    seen = []
    while queue:
        tile = queue.popleft()
        seen.append(tile)
        if tile == goal:
            path = []
            while tile is not None:
                path.append(tile)
                tile = came_from[tile]
            return seen, path[::-1]
        row, col = tile
        for r, c in [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]:
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and grid[r][c] == 0 and (r, c) not in came_from:
                came_from[(r, c)] = tile
                queue.append((r, c))
    return seen, []


for line in sys.stdin:
    word, *rest = line.split()
    if word == "maze":
        grid = [[int(n) for n in sys.stdin.readline().split()] for _ in range(int(rest[0]))]
    elif word == "you":
        you = (int(rest[0]), int(rest[1]))
    elif word == "goal":
        goal = (int(rest[0]), int(rest[1]))
    elif word == "go":
        seen, path = search(grid, you, goal)
        print("seen", seen)
        print("path", path, flush=True)  # Without the flush, the answer would wait in a buffer.
