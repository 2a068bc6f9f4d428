# MCS 275 hw 5
# all four problems
# I did this by myself using the class notes
import maze
import plane

def maze_path(M,p,q,path=None):
    "finds a way from p to q"
    if M.is_free(p) == False:
        raise ValueError("p is a wall")
    if M.is_free(q) == False:
        raise ValueError("q is a wall")
    if path == None:
        path = []
        path.append(p)
    last = path[len(path)-1]
    if last.x == q.x and last.y == q.y:
        return path
    options = M.free_neighbors(last)
    for i in range(len(options)):
        used = False
        if options[i] in path:
            used = True
        if used == False:
            newpath = path.copy()
            newpath.append(options[i])
            answer = maze_path(M,p,q,newpath)
            if answer != None:
                return answer
    return None

def dist(M,p,q):
    "counts the steps"
    count = -1
    for square in maze_path(M,p,q):
        count = count + 1
    return count

def maze_detour_dist(M,p,q,x):
    "how much longer it is with x"
    a = dist(M,p,x)
    b = dist(M,x,q)
    c = dist(M,p,q)
    return a+b-c

def shortestWalk(maze):
    "corn maze"
    todo = []
    done = []
    for i in range(len(maze)):
        for j in range(len(maze[i])):
            if maze[i][j] == "S":
                todo.append([i,j,0])
                done.append([i,j])
    while len(todo) > 0:
        first = todo.pop(0)
        i = first[0]
        j = first[1]
        n = first[2]
        if maze[i][j] == "E":
            return n
        #up
        if i > 0 and maze[i-1][j] != "#" and [i-1,j] not in done:
            todo.append([i-1,j,n+1])
            done.append([i-1,j])
        #down
        if i < len(maze)-1 and maze[i+1][j] != "#" and [i+1,j] not in done:
            todo.append([i+1,j,n+1])
            done.append([i+1,j])
        #left
        if j > 0 and maze[i][j-1] != "#" and [i,j-1] not in done:
            todo.append([i,j-1,n+1])
            done.append([i,j-1])
        #right
        if j < len(maze[0])-1 and maze[i][j+1] != "#" and [i,j+1] not in done:
            todo.append([i,j+1,n+1])
            done.append([i,j+1])
    return -1
