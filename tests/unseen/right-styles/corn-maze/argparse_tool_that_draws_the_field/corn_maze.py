#!/usr/bin/env python3
import argparse, enum, io, sys, warnings
from functools import singledispatch
sys.stdout.reconfigure(encoding="utf-8")
warnings.warn("remember to turn the drawing off")

class Tile(str, enum.Enum):
    CORN, OPEN, START, END = "#", ".", "S", "E"

@singledispatch
def shortestWalk(maze):
    tiles = {(r, c): Tile(ch) for r, row in enumerate(maze) for c, ch in enumerate(row)}
    steps = {k: 0 for k in tiles if tiles[k] is Tile.START}
    order = list(steps)
    for r, c in order:
        for k in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
            if tiles.get(k, Tile.CORN) is not Tile.CORN and k not in steps:
                steps[k] = steps[r, c] + 1
                order.append(k)
    for r, row in enumerate(maze):
        print(*("🌽" if ch == "#" else f"{steps.get((r, c), '·'):>2}" for c, ch in enumerate(row)))
    return min((n for k, n in steps.items() if tiles[k] is Tile.END), default=-1)

@shortestWalk.register
def _(maze: str):
    return shortestWalk(maze.split())

parser = argparse.ArgumentParser()
parser.add_argument("rows", nargs="*", default=["S.E"])
if __name__ == "__main__":
    raise SystemExit(print(shortestWalk(parser.parse_args().rows)))
