import queue

def shortestWalk(maze):
    cells = {}
    for y in range(len(maze)):
        for x in range(len(maze[y])):
            cells[(y, x)] = maze[y][x]
            if maze[y][x] == "S":
                begin = (x, y)
    Q = queue.Queue()
    Q.put((begin, 0))
    while not Q.empty():
        (y, x), moves = Q.get()
        what = cells.pop((y, x), "#")
        if what == "E":
            return moves
        if what != "#":
            for to in [(y+1, x), (y-1, x), (y, x+1), (y, x-1)]:
                Q.put((to, moves + 1))
    return -1
