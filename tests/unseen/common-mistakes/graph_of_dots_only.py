from collections import defaultdict, deque


def build_graph(maze):
    tiles = {(r, c): t for r, row in enumerate(maze) for c, t in enumerate(row)}
    graph = defaultdict(list)
    for r, c in tiles:
        for other in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if tiles.get(other) == ".":
                graph[r, c].append(other)
    return tiles, graph


def shortestWalk(maze):
    """Build a graph and run BFS on it."""
    tiles, graph = build_graph(maze)
    hops = {node: 0 for node in tiles if tiles[node] == "S"}
    fringe = deque(hops)
    while fringe:
        node = fringe.popleft()
        if tiles[node] == "E":
            return hops[node]
        for other in graph[node]:
            if other not in hops:
                hops[other] = hops[node] + 1
                fringe.append(other)
    return -1
