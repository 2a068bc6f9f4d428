from collections import deque

def shortestWalk(maze):
    ground = {(r, c): ch for r, row in enumerate(maze) for c, ch in enumerate(row) if ch != "#"}
    q = deque(p for p in ground if ground[p] == "S")
    seen = set(q)
    steps = 0
    while q:
        for _ in range(len(q)):
            r, c = q.popleft()
            if ground[r, c] == "E":
                return steps
            for p in ((r, c+1), (r, c-1), (r+1, c), (r-1, c)):
                if p in ground and p not in seen:
                    seen.add(p)
                    q.append(p)
            steps += 1
    return -1
