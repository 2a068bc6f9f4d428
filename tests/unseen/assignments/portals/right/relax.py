def fewest_steps(text):
    g = text.split()
    H, W = len(g), len(g[0])
    s = "".join(g)
    d = [999] * len(s)
    d[s.index("@")] = 0
    for _ in range(len(s)):
        for i in range(len(s)):
            if d[i] == 999: continue
            r, c = divmod(i, W)
            for a, b in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
                if 0 <= a < H and 0 <= b < W and g[a][b] != "#":
                    j = a*W+b
                    if s[j].isalpha(): j = s.index(s[j]) + s.rindex(s[j]) - j
                    d[j] = min(d[j], d[i]+1)
    return -1 if d[s.index("$")] == 999 else d[s.index("$")]
