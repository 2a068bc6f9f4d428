def shortestWalk(maze):
    """Write 1 next to every 0, then 2 next to every 1, and so on."""
    paper = []
    for text in maze:
        paper.append([0 if ch == "S" else ch for ch in text] + ["#"])
    paper.append(["#"] * len(paper[0]))
    n = 0
    wrote = True
    while wrote:
        wrote = False
        for i in range(len(maze)):
            for j in range(len(maze[0])):
                beside = [paper[i - 1][j], paper[i + 1][j], paper[i][j - 1], paper[i][j + 1]]
                if n in beside:
                    if paper[i][j] == "E":
                        return n + 1
                    if paper[i][j] == ".":
                        paper[i][j] = n + 1
                        wrote = True
        n = n + 1
    return -1
