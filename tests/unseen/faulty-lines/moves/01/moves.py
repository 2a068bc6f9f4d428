COMPASS = {"N": (1, 0), "E": (0, 1), "S": (-1, 0), "W": (0, -1)}

def solve(text):
    rows = text.split("\n")
    begin = next((i, row.index("S")) for i, row in enumerate(rows) if "S" in row)
    how = {begin: ""}
    queue = [begin]
    while queue:
        i, j = queue.pop(0)
        if rows[i][j] == "E":
            return how[i, j]
        for letter, (di, dj) in COMPASS.items():
            a, b = i + di, j + dj
            if 0 <= a < len(rows) and 0 <= b < len(rows[0]) and rows[a][b] != "#" and (a, b) not in how:
                how[a, b] = how[i, j] + letter
                queue.append((a, b))
    return None
