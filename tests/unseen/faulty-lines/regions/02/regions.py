def regions(rows):
    R = len(rows)
    C = len(rows[0])
    counted = [[False] * C for _ in rows]
    result = []
    for i in range(R):
        for j in range(C):
            if rows[i][j] == "." and not counted[i][j]:
                stack = [(i, j)]
                area = 0
                while stack:
                    y, x = stack.pop()
                    area += 1
                    for v in range(max(0, y - 1), min(R, y + 2)):
                        for u in range(max(0, x - 1), min(C, x + 2)):
                            if (v, u) != (y, x) and rows[v][u] == "." and not counted[v][u]:
                                counted[v][u] = True
                                stack.append((v, u))
                result.append(area)
    return result
