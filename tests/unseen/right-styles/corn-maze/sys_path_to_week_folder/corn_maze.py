import sys, os, importlib
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "week 5", "stuff"))

def shortestWalk(grid, verbose=False):
    bfs = importlib.import_module("bfs-final2")
    return bfs.run(grid)
