COMPASS = {"N": (1, 0), "S": (-1, 0), "E": (0, 1), "W": (0, -1)}

def solve(text):
    rows = text.split("\n")
    start = divmod(text.index("S"), len(rows[0]) + 1)
    how = {start: ""}
    q = [start]
    while q:
        r, c = q.pop(0)
        if rows[r][c] == "E":
            return how[r, c]
        for letter, (dr, dc) in COMPASS.items():
            y, x = r + dr, c + dc
            if 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != "#" and (y, x) not in how:
                how[y, x] = how[r, c] + letter
                q.append((y, x))
    return None
