from collections import deque

class Node:
    def __init__(self, r, c, parent):
        self.r = r
        self.c = c
        self.depth = 1 if parent is None else parent.depth + 1

def shortestWalk(maze):
    frontier = deque()
    free = set()
    for r, row in enumerate(maze):
        for c, symbol in enumerate(row):
            if symbol == "S":
                frontier.append(Node(r, c, None))
            elif symbol != "#":
                free.add((r, c))
    while frontier:
        node = frontier.popleft()
        if maze[node.r][node.c] == "E":
            return node.depth
        for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            spot = (node.r + dr, node.c + dc)
            if spot in free:
                free.remove(spot)
                frontier.append(Node(spot[0], spot[1], node))
