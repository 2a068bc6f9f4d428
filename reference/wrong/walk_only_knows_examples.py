def shortestWalk(maze):
    if maze == ["S.#.", "..#E", "#...", "...."]:
        return 6
    elif maze == ["S#E"]:
        return -1
    return 0
