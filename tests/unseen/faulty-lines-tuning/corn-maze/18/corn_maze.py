import heapq

def shortestWalk(maze):
    R, C = len(maze), len(maze[0])
    heap = [(0, r, c) for r in range(R) for c in range(C) if maze[r][c] == "S"]
    closed = set()
    while heap:
        g, r, c = heapq.heappop(heap)
        if (r, c) in closed:
            continue
        if maze[r][c] == "E":
            return g
        for y, x in ((r+1, c), (r, c+1), (r-1, c), (r, c-1)):
            if 0 <= y < R and 0 <= x < C and maze[y][x] != "#":
                heapq.heappush(heap, (g + 1, y, x))
    return -1
