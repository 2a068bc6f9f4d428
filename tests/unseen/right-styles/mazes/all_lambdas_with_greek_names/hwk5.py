from itertools import takewhile, accumulate, repeat
def σφάλμα(): raise ValueError("wall")
κ = lambda s: (s.x, s.y)
def δ(M, π, q, Σ):
    if π[-1] == q: return π
    for ν in M.free_neighbors(π[-1]):
        if κ(ν) not in Σ and (ρ := Σ.add(κ(ν)) or δ(M, π + [ν], q, Σ)): return ρ
maze_path = lambda M, p, q, path=None: σφάλμα() if M.is_blocked(p) | M.is_blocked(q) \
    else δ(M, [*(path or [p])], q, {*map(κ, path or [p])})
dist, maze_detour_dist = (lambda M, p, q: ~-len(maze_path(M, p, q))), \
                         (lambda M, p, q, x: dist(M, p, x) + dist(M, x, q) - dist(M, p, q))
Ω = lambda m, cs: {(i, j) for i, r in enumerate(m) for j, c in enumerate(r) if c in cs}
ω = lambda s, F: (n := {t for i, j in s[0] for t in ((i+1, j), (i-1, j), (i, j+1), (i, j-1))} & F - s[1], s[1] | n)
shortestWalk = lambda maze: (lambda E: next((k for k, s in enumerate(takewhile(lambda s: s[0],
    accumulate(repeat(Ω(maze, ".E")), ω, initial=(Ω(maze, "S"), set())))) if s[0] & E), -1))(Ω(maze, "E"))
