import heapq

def shortestWalk(maze):
    w = len(maze[0])
    sr, sc = divmod("".join(maze).index("S"), w)
    er, ec = divmod("".join(maze).index("E"), w)
    cost = {(sr, sc): 0}
    heap = [(0, sr, sc)]
    while heap:
        _, r, c = heapq.heappop(heap)
        if (r, c) == (er, ec):
            return cost[r, c]
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < len(maze) and 0 <= b < w and maze[a][b] != "#" and (a, b) not in cost:
                cost[a, b] = cost[r, c] + 1
                heapq.heappush(heap, (cost[a, b] + abs(a - er) + abs(b - ec), a, b))
    return -1
