def shortestWalk(maze):
    # TODO finish this
    return -1
