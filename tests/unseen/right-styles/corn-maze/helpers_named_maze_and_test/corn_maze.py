from maze import Field
import test as mytests

def shortest_walk(maze):
    with Field(maze) as f:
        return next((n for n, ring in enumerate(f) if "E" in ring), -1)

shortestwalk = ShortestWalk = shortestWalk = shortest_walk  # not sure which spelling
mytests.run(shortestWalk)
