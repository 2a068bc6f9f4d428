def shortest_walk(maze):
    text = "#".join(maze)
    w = len(maze[0]) + 1
    free = sum(1 << i for i, ch in enumerate(text) if ch != "#")
    wet, end = 1 << text.index("S"), 1 << text.index("E")
    steps = 0
    while not wet & end:
        more = (wet | wet << 1 | wet >> 1 | wet << w | wet >> w) & free
        if more == wet:
            return -1
        wet, steps = more, steps + 1
    return steps
