def dead_ends(rows):
    edge = "#" * (len(rows[0]) + 2)
    g = [edge] + ["#" + row + "#" for row in rows] + [edge]
    return set(
        (i - 1, j - 1)
        for i in range(1, len(g) - 1)
        for j in range(1, len(edge) - 1)
        if g[i][j] == "." and (g[i - 1][j] + g[i + 1][j] + g[i][j - 1] + g[i][j + 1]).count("#") == 3
    )
