import configparser, os
from utils import around
ini = configparser.ConfigParser()
ini.read(os.path.join(os.path.dirname(__file__), "symbols.ini"))
sym = ini["symbols"]

def run(g):
    todo = [(y, r.index(sym["start"])) for y, r in enumerate(g) if sym["start"] in r]
    far = dict.fromkeys(todo, 0)
    for s in todo:
        for y, x in around(g, *s):
            if g[y][x] == sym["end"]:
                return far[s] + 1
            if g[y][x] == sym["open"] and (y, x) not in far:
                far[y, x] = far[s] + 1
                todo.append((y, x))
    return -1
