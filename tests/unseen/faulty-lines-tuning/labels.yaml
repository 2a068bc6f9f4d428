# These files are model-written and model-labelled, without sight of the grader.
mazes/01:
  - about: "The default path is one shared list, so squares from an earlier call stay in it."
    lines: [2, 5, 6, 7]
    mend: "def maze_path(M, p, q, path=None):"
mazes/02:
  - about: "The search stops at M.goal instead of q."
    lines: [10]
    mend: "    if so_far[-1] == q:"
mazes/03:
  - about: "The result of the first neighbour is returned even when it is None, so no other is tried."
    lines: [13, 14]
    mend: "        if result is not None: return result"
mazes/04:
  - about: "A dead-end square is never popped off the path."
    lines: [9, 10]
    mend: "            trail.pop()"
mazes/05:
  - about: "ValueError is raised only when both ends are walls."
    lines: [5]
    mend: "    if M.is_blocked(p) or M.is_blocked(q):"
mazes/06:
  - about: "The ValueError is returned instead of raised."
    lines: [4]
    mend: "            raise ValueError(f\"{end} is a wall\")"
mazes/07:
  - about: "Only the previous square is avoided, so the search circles for ever in a loop."
    lines: [12, 14]
    mend: "    recent = path"
mazes/08:
  - about: "Points are compared with `is`, so the goal is never recognised."
    lines: [2]
    mend: "    if walked[-1] == q:"
mazes/09:
  - about: "The result of append, None, is passed as the path, so the search restarts for ever."
    lines: [11]
    mend: "            longer = path + [neighbors[i]]"
mazes/10:
  - about: "The final return None is inside the loop, so only the first neighbour is considered."
    lines: [17]
    mend: "(remove) return None"
mazes/11:
  - about: "The given path is thrown away and the search starts from p alone."
    lines: [5]
    mend: "    stack = [p] if path is None else list(path)"
mazes/12:
  - about: "An empty list is returned instead of None when there is no path."
    lines: [9, 17]
    mend: "    return None"
mazes/13:
  - about: "The visited set is global and is not emptied between calls."
    lines: [1, 15, 16, 17, 18, 19, 20]
    mend: "    visited.clear()"
mazes/14:
  - about: "Point2 objects are put in a set, which raises TypeError."
    lines: [8]
    mend: "    used = list(path)"
mazes/15:
  - about: "The list of directions has up twice and lacks down."
    lines: [6]
    mend: "DOWN = Vector2(0, 1)"
mazes/16:
  - about: "Squares off the grid are passed to is_free, which raises in a maze without a border."
    lines: [14, 15]
    mend: "        if M.is_valid(a) and M.is_free(a) and a not in path:"
mazes/17:
  - about: "Neighbours are taken from p instead of from the end of the path."
    lines: [12]
    mend: "    nextSteps = M.free_neighbors(myLocation)"
mazes/18:
  - about: "The new path is an alias of the old one, so dead ends stay in the answer."
    lines: [12, 13]
    mend: "        new_path = path[:]"
mazes/19:
  - about: "The goal is only noticed as a neighbour, so p equal to q gives None."
    lines: [5, 6, 7]
    mend: "    if path[-1] == q:\n        return path"
mazes/20:
  - about: "Only p is checked for being a wall, never q."
    lines: [18]
    mend: "    if M.is_blocked(p) or M.is_blocked(q):"
mazes/21:
  - about: "The path is built from the goal backwards and is returned in that order."
    lines: [15, 21]
    mend: "                    return [n] + tail"
mazes/22:
  - about: "The search blocks squares in the caller's maze, since the copy is shallow."
    lines: [6]
    mend: "    board = copy.deepcopy(M)"
mazes/23:
  - about: "The recursive call's result is not kept, so a found path is lost."
    lines: [14]
    mend: "                result = maze_path(M, p, q, path + [n])"
mazes/24:
  - about: "The last square, q, is left off the returned path."
    lines: [3]
    mend: "        return before + [cur]"
mazes/25:
  - about: "dist counts the squares of the path rather than its steps."
    lines: [13, 14]
    mend: "    return len(squares) - 1"
mazes/26:
  - about: "The detour returns the whole trip's length without subtracting the direct distance."
    lines: [24, 25]
    mend: "    return total - dist(M, p, q)"
mazes/27:
  - about: "The detour is taken as twice the distance from p to x, although x may branch off later."
    lines: [24, 25]
    mend: "    one_way = min(dist(M, s, x) for s in main_road)"
mazes/28:
  - about: "dist adds signed coordinate changes, so steps left or up count as negative."
    lines: [19]
    mend: "        total += abs(v.x) + abs(v.y)"
mazes/29:
  - about: "The second leg of the detour is measured from p rather than from x."
    lines: [21]
    mend: "    from_stop = dist(M, x, q)"
mazes/30:
  - about: "The detour prints its answer instead of returning it."
    lines: [26]
    mend: "    return long_way - short_way"
mazes/31:
  - about: "The grid is indexed as [x][y] instead of [y][x]."
    lines: [6]
    mend: "    return M.grid[y][x] == \" \""
mazes/32:
  - about: "Meeting a visited neighbour breaks out of the loop instead of skipping it."
    lines: [12]
    mend: "            continue"
mazes/33:
  - about: "A wall at either end gives None instead of ValueError."
    lines: [3]
    mend: "        raise ValueError(\"wall\")"
  - about: "The detour subtracts the wrong way round and is negative."
    lines: [23]
    mend: "    return d2 - d1"
mazes/34:
  - about: "The second wall check tests p again, so a wall at q raises nothing."
    lines: [4]
    mend: "    elif M.is_blocked(q):"
  - about: "False is returned instead of None when there is no path."
    lines: [19]
    mend: "    return None"
mazes/35:
  - about: "The squares of a given path are not marked as seen, so the answer may cross them again."
    lines: [9, 19, 20]
    mend: "    seen = {key(s) for s in route}"
  - about: "dist subtracts two from the number of squares instead of one."
    lines: [23]
    mend: "    return len(maze_path(M, p, q)) - 1"
corn-maze/01:
  - about: "The queue is popped from the end, making the search depth first."
    lines: [8, 15]
    mend: "        r, c, d = queue.pop(0)"
corn-maze/02:
  - about: "Negative indices are not rejected, so the walk wraps round the map."
    lines: [4, 5, 18]
    mend: "        return y >= 0 and x >= 0 and maze[y][x] != \"#\""
corn-maze/03:
  - about: "Squares are marked only when dequeued and repeats are not skipped, so an open field takes exponential time."
    lines: [8, 9, 10, 11, 14, 15, 16]
    mend: "        if visited[i][j]:\n            continue"
corn-maze/04:
  - about: "All rows of the distance table are the same list."
    lines: [4]
    mend: "    far = [[-1] * cols for _ in range(rows)]"
corn-maze/05:
  - about: "Only '.' squares may be entered, so E is never reached."
    lines: [18]
    mend: "            if maze[i][j] != \"#\" and (i, j) not in cost:"
corn-maze/06:
  - about: "The width is taken from the number of rows."
    lines: [3, 13]
    mend: "    width = len(maze[0])"
corn-maze/07:
  - about: "The step counter goes up for every square dequeued instead of once for each level."
    lines: [17]
    mend: "        steps += 1"
corn-maze/08:
  - about: "An unreachable exit gives infinity instead of -1."
    lines: [20]
    mend: "    return best.get(end, -1)"
corn-maze/09:
  - about: "The bounds test shuts out row 0."
    lines: [6]
    mend: "        if r < 0 or r >= len(self.rows):"
corn-maze/10:
  - about: "The start is found with `find(...) > 0`, which misses an S in the first column."
    lines: [5]
    mend: "        if k >= 0:"
corn-maze/11:
  - about: "The answer is the number of squares on the path, one more than the steps."
    lines: [9]
    mend: "            return len(path) - 1"
corn-maze/12:
  - about: "The nested offsets allow diagonal steps."
    lines: [4, 6]
    mend: "            if abs(dr) + abs(dc) != 1:"
corn-maze/13:
  - about: "The changed flag is never set, so the table is swept only once."
    lines: [16]
    mend: "                        changed = True"
corn-maze/14:
  - about: "The start is stored as (column, row) but used as (row, column)."
    lines: [9, 11]
    mend: "                begin = (y, x)"
corn-maze/15:
  - about: "The visited set is a mutable default, so it carries over to the next maze."
    lines: [1, 19]
    mend: "            return bfs(maze, [(r, row.index(\"S\"))], 0, set())"
corn-maze/16:
  - about: "The rows stay strings, so marking a square raises TypeError."
    lines: [5, 15]
    mend: "    grid = [list(s) for s in padded]"
corn-maze/17:
  - about: "An elif means that E is not found when it shares a row with S."
    lines: [7]
    mend: "        if \"E\" in row:"
corn-maze/18:
  - about: "Visited squares are never recorded, so the search never ends when E is cut off."
    lines: [10, 11, 12, 13, 15, 16]
    mend: "        closed.add((r, c))"
corn-maze/19:
  - about: "The move to the left is tested but the square to the right is queued."
    lines: [22]
    mend: "            lst.append((r, c - 1, s + 1))"
  - about: "None is returned instead of -1 when there is no route."
    lines: [23]
    mend: "    return -1"
corn-maze/20:
  - about: "The start is given distance 1, so every answer is one too large."
    lines: [7, 12]
    mend: "    level = {text.index(\"S\"): 0}"
  - about: "The column bound leaves out the last column."
    lines: [15]
    mend: "            if r in range(n) and c in range(m):"
grid-judge/01:
  - about: "A square is not freed after its routes are tried, so shorter routes through it are missed."
    lines: [13, 15]
    mend: "    a[r][c] = 0"
grid-judge/02:
  - about: "The squares stay strings, so none ever equals the obstacle number 1."
    lines: [4, 13]
    mend: "    board.append([int(v) for v in input().split()])"
grid-judge/03:
  - about: "The message is printed with a capital S."
    lines: [15]
    mend: "    print(\"No solution\")"
grid-judge/04:
  - about: "The target is row n-1, column n-1, which is on the wall."
    lines: [15]
    mend: "corner = (n - 2, n - 2)"
grid-judge/05:
  - about: "The first route found is printed instead of the shortest."
    lines: [17]
    mend: "    print(min(lengths))"
grid-judge/06:
  - about: "The function assigns to the record without declaring it global, which raises UnboundLocalError."
    lines: [3, 4]
    mend: "    global record"
grid-judge/07:
  - about: "The input prompt is printed along with the answer."
    lines: [5]
    mend: "n = int(input())"
  - about: "Only moves down and right are tried."
    lines: [3]
    mend: "MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]"
grid-path/01:
  - about: "The path is rebuilt from the goal and never reversed."
    lines: [12, 13, 14]
    mend: "            return path[::-1]"
grid-path/02:
  - about: "The copy of the grid is shallow, so marking squares changes the caller's grid."
    lines: [2]
    mend: "    work = [row[:] for row in grid]"
grid-path/03:
  - about: "The start square is left out of the rebuilt path."
    lines: [4, 6, 7, 8]
    mend: "    out.append(start)"
grid-path/04:
  - about: "When start equals goal an empty list is returned."
    lines: [5]
    mend: "        return [s]"
  - about: "The row bound uses <=, which raises IndexError at the bottom edge."
    lines: [11]
    mend: "            if 0 <= y < len(grid) and 0 <= x < len(grid[0]):"
moves/01:
  - about: "North and south are swapped."
    lines: [1, 13]
    mend: "COMPASS = {\"N\": (-1, 0), \"S\": (1, 0), \"E\": (0, 1), \"W\": (0, -1)}"
moves/02:
  - about: "The last row is dropped, as though the text ended with a newline."
    lines: [2]
    mend: "    lines = text.split(\"\\n\")"
moves/03:
  - about: "Each new letter is put before the route, so the moves come out in reverse order."
    lines: [11, 14]
    mend: "            dq.append((i + di, j + dj, sofar + d))"
weighted/01:
  - about: "Entries are appended to the heap instead of pushed, so the cheapest is not always popped."
    lines: [7, 16]
    mend: "                heapq.heappush(pq, (cost + price, y, x))"
weighted/02:
  - about: "Entering E costs 0 instead of 1."
    lines: [3]
    mend: "        return 1"
weighted/03:
  - about: "A square's cost is never improved once it has been reached."
    lines: [10, 15]
    mend: "            if (r, c) not in total or new < total[r, c]:"
keys/01:
  - about: "The visited state leaves out the keys held, so a square cannot be crossed again with a key."
    lines: [13]
    mend: "        state = (r, c, held)"
keys/02:
  - about: "Picking up a key replaces the keys already held."
    lines: [22]
    mend: "                after |= KEYS[t]"
keys/03:
  - about: "The door's capital letter is looked for among the lower-case keys, so no door opens."
    lines: [3]
    mend: "        return tile.lower() in bag"
maze-class/01:
  - about: "Each line is stripped of spaces, which shifts rows that begin with free squares."
    lines: [6]
    mend: "                line = line.rstrip(\"\\n\")"
maze-class/02:
  - about: "A plain Exception is raised instead of ValueError."
    lines: [16]
    mend: "                raise ValueError(\"no solution\")"
maze-class/03:
  - about: "The table of parents is a class attribute, shared by every maze."
    lines: [2, 4, 5, 6, 7, 9, 10, 11]
    mend: "        self.back = {}"
mark-path/01:
  - about: "A dead end's star is never rubbed out."
    lines: [11, 12]
    mend: "    grid[row][column] = \".\""
mark-path/02:
  - about: "The exit is overwritten with a star."
    lines: [11]
    mend: "(remove) grid[r][c] = \"*\""
mark-path/03:
  - about: "The success flag is overwritten by each later direction."
    lines: [4, 5, 6, 7, 11, 12]
    mend: "        if success:\n            break"
wall-bits/01:
  - about: "The bits for east and west are swapped."
    lines: [1, 9]
    mend: "NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8"
wall-bits/02:
  - about: "The wall test uses `and` instead of `&`, so any wall blocks every direction."
    lines: [6]
    mend: "    return bool(value & side)"
wall-bits/03:
  - about: "The south wall is tested with > rather than >=, so a remainder of exactly 4 is misread."
    lines: [7]
    mend: "    if v >= 4:"
regions/01:
  - about: "Squares that touch only at a corner are not joined."
    lines: [3, 8]
    mend: "    around = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)]"
regions/02:
  - about: "The first square of a region is not marked, so it is counted twice."
    lines: [1, 2, 3, 4, 5, 6, 7, 19, 20]
    mend: "    g[i][j] = \"#\""
regions/03:
  - about: "The sizes are passed through a set, so equal sizes are reported once."
    lines: [18]
    mend: "    return sorted(totals)"
  - about: "The column offsets stop at 0, so no neighbour to the right is looked at."
    lines: [12]
    mend: "                    for u in range(x - 1, x + 2):"
generator/01:
  - about: "The seed is never used, so one seed gives different mazes."
    lines: [4]
    mend: "    rng = random.Random(seed)"
generator/02:
  - about: "A door is opened without checking that the cell beyond is still uncarved, which makes loops."
    lines: [8, 9]
    mend: "        if cell in dug:\n            continue"
generator/03:
  - about: "The search stops at the first dead end instead of backing up, leaving cells uncarved."
    lines: [15]
    mend: "            stack.pop()"
