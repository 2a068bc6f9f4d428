def around(sq):
    r, c = sq
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]

def shortest_path(grid, start, goal):
    # number the squares from the goal, then walk downhill
    free = {(r, c) for r in range(len(grid)) for c in range(len(grid[r])) if not grid[r][c]}
    level = {tuple(goal): 0}
    line = [tuple(goal)]
    for sq in line:
        for other in around(sq):
            if other in free and other not in level:
                level[other] = level[sq] + 1
                line.append(other)
    here = tuple(start)
    if not level.get(here):
        return None
    answer = [here]
    while level[here] > 0:
        here = min((s for s in around(here) if s in level), key=level.get)
        answer.append(here)
    return answer
