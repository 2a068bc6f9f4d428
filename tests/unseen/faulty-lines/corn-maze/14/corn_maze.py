def shortestWalk(maze):
    w = len(maze[0])
    s = "".join(maze)
    d = {s.index("S"): 0}
    q = [s.index("S")]
    while q:
        i = q.pop(0)
        adj = []
        if i >= w: adj.append(i - w)
        if i + w < len(s): adj.append(i + w)
        if i % w > 0: adj.append(i - 1)
        if i + 1 < len(s): adj.append(i + 1)
        for j in adj:
            if s[j] != "#" and j not in d:
                d[j] = d[i] + 1
                q.append(j)
    return d.get(s.index("E"), -1)
