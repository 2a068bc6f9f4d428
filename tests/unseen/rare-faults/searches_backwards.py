# I search from q towards p, so the list builds up in the right order on the way out.
import re


def back(M, here, home, banned):
    if here == home:
        return [home]
    if (here.x, here.y) in banned:
        return False
    banned.add((here.x, here.y))
    for n in M.free_neighbors(here):
        front = back(M, n, home, banned)
        if front:
            return front + [here]
    return False


def maze_path(M, p, q, path=None):
    try:
        ends = [M.grid[s.y][s.x] for s in (p, q)]
        ends.remove(" ")
        ends.remove(" ")
    except ValueError:
        raise ValueError("one end is a wall") from None
    *before, home = path or [p]
    found = back(M, q, home, {(s.x, s.y) for s in before})
    return before + found if found else None


def dist(M, p, q):
    return len(maze_path(M, q, p)) - 1


def maze_detour_dist(M, p, q, x):
    # the squares that both trips from x share
    shared = [a for a, b in zip(maze_path(M, x, p), maze_path(M, x, q)) if a == b]
    return 2 * (len(shared) - 1)


def shortestWalk(maze):
    # let the letter E spread until it swallows S
    gap = len(maze[0])
    text = "|".join(maze)
    touching = re.compile(r"[.S](?:(?=E)|(?<=E.)|(?=.{%d}E)|(?<=E.{%d}))" % (gap, gap + 1))
    turns = 0
    while "S" in text:
        text, changed = touching.subn("E", text)
        if not changed:
            return -1
        turns += 1
    return turns
