import logging, pprint, sys, traceback
logging.basicConfig(level=logging.DEBUG, format="%(levelname)s %(message)s")
lines = []
try:
    while True:
        lines.append(input())
except EOFError:
    traceback.print_exc()   # this is fine, it's just the end
g = [l.split() for l in lines if l.strip()][1:]
pprint.pprint(g, stream=sys.stderr)
g[1][1] = 0
for t in range(64):
    for r, row in enumerate(g):
        for c, v in enumerate(row):
            if v == t:
                logging.debug("spreading from %s", (r, c))
                for a, b in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
                    if g[a][b] == "0": g[a][b] = t + 1
if g[-2][-2] == "0":
    logging.error("never got there")
    print("No solution")
else:
    print(g[-2][-2])
