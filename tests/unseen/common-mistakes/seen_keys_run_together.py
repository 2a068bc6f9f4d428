def key(r, c):
    return str(r) + str(c)


def shortestWalk(maze):
    """BFS with a dictionary of visited squares."""
    jobs = [{"r": r, "c": s.index("S"), "n": 0} for r, s in enumerate(maze) if "S" in s]
    visited = {key(jobs[0]["r"], jobs[0]["c"]): True}
    while jobs:
        job = jobs.pop(0)
        if maze[job["r"]][job["c"]] == "E":
            return job["n"]
        for dr, dc in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
            r, c = job["r"] + dr, job["c"] + dc
            if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
                continue
            if maze[r][c] != "#" and key(r, c) not in visited:
                visited[key(r, c)] = True
                jobs.append({"r": r, "c": c, "n": job["n"] + 1})
    return -1
