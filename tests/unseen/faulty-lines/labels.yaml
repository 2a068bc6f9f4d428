# These files are model-written and model-labelled, without sight of the grader.
mazes/01:
  - about: "The wall check joins its two tests with `and`, so one blocked end raises nothing."
    lines: [4]
    mend: "    if M.is_blocked(p) or M.is_blocked(q):"
mazes/02:
  - about: "The helper's default list of visited squares is shared between calls."
    lines: [4, 19]
    mend: "    return explore(M, path or [p], q, [])"
mazes/03:
  - about: "A dead-end square is never popped, so it stays in the returned path."
    lines: [14, 15]
    mend: "                trail.pop()"
mazes/04:
  - about: "The first unvisited neighbour's result is returned even when it is None, so no other is tried."
    lines: [21, 22]
    mend: "            if solution is not None: return solution"
mazes/05:
  - about: "The search stops at M.goal rather than at q."
    lines: [9]
    mend: "    if so_far[-1] == q:"
mazes/06:
  - about: "Only the last two squares are avoided, so a loop in the maze recurses for ever."
    lines: [10, 11]
    mend: "    recent = path"
mazes/07:
  - about: "dist counts squares rather than steps."
    lines: [13, 14]
    mend: "    return len(L)-1"
mazes/08:
  - about: "The detour returns the whole length by way of x, without taking off the direct distance."
    lines: [25, 26]
    mend: "    return total - dist(M, p, q)"
mazes/09:
  - about: "The ValueError is returned instead of raised."
    lines: [15]
    mend: "        raise ValueError(\"p and q have to be free\")"
mazes/10:
  - about: "The new path is the same list as the old one, so dead ends stay in it."
    lines: [15, 16]
    mend: "            longer = path.copy()"
mazes/11:
  - about: "Neighbours are tested with is_free without a bounds check, which raises at the edge of a maze with no border."
    lines: [13, 14]
    mend: "        if M.is_valid(n) and M.is_free(n) and n not in path:"
mazes/12:
  - about: "The goal is only looked for among neighbours, so p equal to q (or a given path that already ends at q) gives None."
    lines: [5, 6, 7]
    mend: "    if path[-1] == q: return path"
mazes/13:
  - about: "The squares of the given path are not marked as seen, so the answer can walk back over them."
    lines: [5, 6, 8, 10, 14]
    mend: "        self.seen = {(s.x, s.y) for s in prefix}"
mazes/14:
  - about: "Points are compared with `is`, so the goal is never recognised."
    lines: [2, 16]
    mend: "    return path[-1] == q"
mazes/15:
  - about: "The search blocks squares in the caller's maze while it runs, because the copy is shallow."
    lines: [18]
    mend: "    work = copy.deepcopy(M)"
mazes/16:
  - about: "The result of list.append, which is None, is passed on as the path, so the search restarts for ever."
    lines: [13, 14]
    mend: "            temp = path + [i]"
mazes/17:
  - about: "The final `return None` is inside the loop, so only the first neighbour is considered."
    lines: [16]
    mend: "    return None"
mazes/18:
  - about: "When there is no path, the helper's empty list is returned instead of None."
    lines: [17, 18]
    mend: "    return answer or None"
mazes/19:
  - about: "The grid is indexed [x][y] in the wall check."
    lines: [2, 5]
    mend: "    return M.grid[pt.y][pt.x] == \"@\""
mazes/20:
  - about: "The detour is taken as twice the distance from x to the nearer end, not to the nearest square of the route."
    lines: [23, 24]
    mend: "    out = min(dist(M, s, x) for s in main)"
mazes/21:
  - about: "The search continues from p rather than from the end of a given path."
    lines: [6]
    mend: "    position = path[-1]"
mazes/22:
  - about: "Point2 objects are put in a set, but they are unhashable."
    lines: [12]
    mend: "    visited = list(current_path)"
mazes/23:
  - about: "shortestWalk takes squares from the end of the list, so it searches depth first and the count is not the least."
    lines: [18, 24]
    mend: "        r, c, d = todo.pop(0)"
mazes/24:
  - about: "The path is built while the recursion unwinds and is never reversed, so the new part runs from q backwards."
    lines: [8, 18, 19]
    mend: "    return given[:-1] + out[::-1]"
mazes/25:
  - about: "A later neighbour's None overwrites a path that was already found."
    lines: [14, 15, 16, 17]
    mend: "            if result is None and sq not in path:"
mazes/26:
  - about: "Only p is checked for being a wall."
    lines: [2]
    mend: "    if M.is_blocked(p) or M.is_blocked(q):"
  - about: "The detour's subtraction lacks brackets and has the wrong order, so it is not the extra distance."
    lines: [22]
    mend: "    return dist(M, p, x) + dist(M, x, q) - direct"
mazes/27:
  - about: "False is returned when there is no path."
    lines: [18]
    mend: "    return None"
  - about: "dist is the Manhattan distance and ignores walls."
    lines: [21]
    mend: "    return len(maze_path(M, p, q)) - 1"
mazes/28:
  - about: "The module-level list of dead ends is never emptied, so one call affects the next."
    lines: [11, 14, 15, 16, 17, 18, 19]
    mend: "    dead_ends.clear()"
  - about: "A wall at either end gives None instead of ValueError."
    lines: [16]
    mend: "        raise ValueError(\"wall\")"
corn-maze/03:
  - about: "There is no lower bound check, so negative indexes wrap round the map."
    lines: [16, 17, 18]
    mend: "            if 0 <= nr < rows and 0 <= nc < cols:"
corn-maze/04:
  - about: "Squares are marked when they leave the queue and repeats are not skipped, so an open field takes exponential time."
    lines: [9, 10, 16, 17, 18]
    mend: "        if (i, j) in done: continue"
corn-maze/05:
  - about: "Only '.' counts as walkable, so E is never entered."
    lines: [9, 10, 19]
    mend: "    return maze[y][x] != \"#\""
corn-maze/06:
  - about: "The distance table is one row repeated, so all its rows are the same list."
    lines: [4]
    mend: "    dist = [[-1] * W for _ in range(H)]"
corn-maze/07:
  - about: "The step count goes up for every square rather than once for every layer."
    lines: [16]
    mend: "        steps += 1"
corn-maze/08:
  - about: "The width is taken from the number of rows, so only square maps work."
    lines: [7, 16]
    mend: "        self.width = len(lines[0])"
corn-maze/09:
  - about: "Infinity is returned instead of -1 when E cannot be reached."
    lines: [17, 18]
    mend: "    return -1 if best[i][j] == math.inf else best[i][j]"
corn-maze/10:
  - about: "The direction list has one move twice and lacks the move left."
    lines: [7]
    mend: "    (0, -1),"
corn-maze/11:
  - about: "A start in column 0 is not found, because find's result is tested with > 0."
    lines: [6]
    mend: "        if col >= 0:"
corn-maze/12:
  - about: "The recursion goes on from a square reached in an equal number of steps, so an open field takes exponential time."
    lines: [9]
    mend: "        if (r, c) in record and record[r, c] <= steps:"
corn-maze/13:
  - about: "The nested offsets allow diagonal steps."
    lines: [5, 6, 7, 9]
    mend: "            if abs(dy) + abs(dx) != 1:"
corn-maze/14:
  - about: "The flat index lets a step right run off the end of one row onto the start of the next."
    lines: [12]
    mend: "        if i % w < w - 1: adj.append(i + 1)"
corn-maze/15:
  - about: "The answer is printed instead of returned."
    lines: [18]
    mend: "    return answer"
corn-maze/16:
  - about: "Heap entries are ordered by position rather than by distance."
    lines: [4, 10]
    mend: "Entry = namedtuple(\"Entry\", [\"dist\", \"row\", \"col\"])"
corn-maze/01:
  - about: "The test for the row above uses > 1, so the top row is never entered from below."
    lines: [20]
    mend: "        if r > 0:"
corn-maze/02:
  - about: "The start is counted as one step, so every length is one too many."
    lines: [7, 21]
    mend: "        self.depth = 0 if parent is None else parent.depth + 1"
  - about: "The function falls off its end and returns None when there is no route."
    lines: [26]
    mend: "    return -1"
grid-judge/01:
  - about: "A square is never unmarked after it is explored, so shorter routes through it are missed."
    lines: [13, 15]
    mend: "    a[x][y] = 0"
grid-judge/02:
  - about: "The cells stay strings but are compared with the number 1, so obstacles are ignored."
    lines: [8, 15]
    mend: "        board.append([int(v) for v in line.split()])"
grid-judge/03:
  - about: "The call to input prints a prompt."
    lines: [10]
    mend: "n = int(input())"
grid-judge/04:
  - about: "The target is fixed at (8, 8), as in the example."
    lines: [5, 11]
    mend: "target = (N - 2, N - 2)"
grid-judge/05:
  - about: "The first route found is printed rather than the shortest."
    lines: [18, 19, 21, 22]
    mend: "        print(min(lengths))"
  - about: "The message has a capital S in \"Solution\"."
    lines: [20]
    mend: "        print(\"No solution\")"
grid-path/01:
  - about: "The walk back through the parents stops before it adds the start."
    lines: [18, 20, 21, 22]
    mend: "    while node is not None:"
grid-path/02:
  - about: "The grid is copied shallowly, so marking visited squares changes the caller's grid."
    lines: [2]
    mend: "    work = [row[:] for row in grid]"
grid-path/03:
  - about: "A distance of 0 is treated as unreachable, so start equal to goal gives None."
    lines: [16]
    mend: "    if here not in level:"
moves/01:
  - about: "North and south are swapped: north is taken to increase the row."
    lines: [1, 13]
    mend: "COMPASS = {\"N\": (-1, 0), \"E\": (0, 1), \"S\": (1, 0), \"W\": (0, -1)}"
moves/02:
  - about: "The last piece of the split is dropped as if the text ended in a newline, which loses the bottom row."
    lines: [4]
    mend: "    lines = text.split(\"\\n\")"
weighted/01:
  - about: "Entering E costs 0 instead of 1."
    lines: [5, 9, 14]
    mend: "        return 1"
weighted/02:
  - about: "A square's cost is fixed the first time a plain queue reaches it and is never improved."
    lines: [11, 19]
    mend: "            if (ni, nj) not in costs or new_cost < costs[(ni, nj)]:"
weighted/03:
  - about: "The next square to settle is the least by position rather than by cost."
    lines: [9]
    mend: "        pos = min(tentative, key=tentative.get)"
keys/01:
  - about: "The visited state leaves out the keys held, so the walk cannot go back over a square after fetching a key."
    lines: [13]
    mend: "        state = (r, c, keys)"
keys/02:
  - about: "Picking up a key replaces the keys already held."
    lines: [10]
    mend: "        held |= BIT[tile]"
keys/03:
  - about: "Every capital is treated as a door, S included, so the walk cannot pass back through the start."
    lines: [16]
    mend: "            if square in \"AB\" and square.lower() not in bag:"
maze-class/01:
  - about: "Each line is stripped of spaces, which removes free squares at the edges and shifts the columns."
    lines: [6]
    mend: "                line = line.rstrip(\"\\n\")"
maze-class/02:
  - about: "A plain Exception is raised instead of ValueError when there is no path."
    lines: [27]
    mend: "            raise ValueError(\"no solution\")"
  - about: "The path runs from B to A, because reversed()'s result is thrown away."
    lines: [30, 32, 33]
    mend: "        cells.reverse()"
mark-path/01:
  - about: "The undo uses == instead of =, so dead ends keep their stars."
    lines: [14]
    mend: "    grid[row][column] = \".\""
mark-path/02:
  - about: "All four directions are explored before any() looks at them, so more than one path can be starred."
    lines: [12]
    mend: "    success = any(mark(grid, row + dr, column + dc) for dr, dc in STEPS)"
wall-bits/01:
  - about: "The bits for east and west are swapped."
    lines: [3, 11]
    mend: "NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8"
wall-bits/02:
  - about: "The south wall's 4 is not taken off the number before the smaller walls are read."
    lines: [8, 9]
    mend: "    number = number % 4"
regions/01:
  - about: "Only the four side neighbours are joined, not those that touch at a corner."
    lines: [3, 8]
    mend: "    offsets = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1)]"
regions/02:
  - about: "The first square of a region is not marked, so it is counted twice in a region of two or more."
    lines: [8, 9, 10, 11, 12, 13, 14]
    mend: "                counted[i][j] = True"
generator/01:
  - about: "The seed is assigned to an attribute rather than used to seed the generator, so one seed gives different mazes."
    lines: [4, 5]
    mend: "    rng.seed(seed)"
generator/02:
  - about: "The union joins the two cells rather than their roots, so the maze gets loops."
    lines: [18]
    mend: "            boss[root(a)] = root(b)"
