def shortestWalk(maze):
    def squares(chars):
        return {(i, j) for i in range(len(maze)) for j in range(len(maze[i])) if maze[i][j] in chars}

    rings = [squares("S")]
    rest, end = squares(".E"), squares("E")
    while rings[-1]:
        if rings[-1] & end:
            return len(rings)
        rings.append({n for i, j in rings[-1] for n in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]} & rest)
        rest -= rings[-1]
    return -1
