def shortestWalk(maze):
    at = {(r, c): ch for r, row in enumerate(maze) for c, ch in enumerate(row)}
    graph = {(r, c): [n for n in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if at.get(n) == "."] for r, c in at}
    order = [k for k in at if at[k] == "S"]
    far = {order[0]: 0}
    for node in order:
        if at[node] == "E":
            return far[node]
        for n in graph[node]:
            if n not in far:
                far[n] = far[node] + 1
                order.append(n)
    return -1
