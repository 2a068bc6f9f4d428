import asyncio

async def race(maze):
    claimed = set()
    async def runner(y, x):
        await asyncio.sleep(0)
        if (y, x) in claimed or not (0 <= y < len(maze) and 0 <= x < len(maze[y])) or maze[y][x] == "#":
            return []
        claimed.add((y, x))
        return [(y, x)]
    wave = [(y, r.find("S")) for y, r in enumerate(maze) if "S" in r]
    lap = 0
    while wave:
        if any(maze[y][x] == "E" for y, x in wave):
            return lap
        wave = sum(await asyncio.gather(*(runner(y+a, x+b) for y, x in wave
                   for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)])), [])
        lap += 1
    return -1

def shortestWalk(maze, /):
    return asyncio.run(race(maze))

assert shortestWalk(["S.#.", "..#E", "#...", "...."]) == 6
