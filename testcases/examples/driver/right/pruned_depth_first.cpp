#include <string>
#include <vector>
using namespace std;

static void explore(const vector<string>& maze, vector<vector<int>>& best, int r, int c, int steps) {
    if (r < 0 || r >= (int)maze.size() || c < 0 || c >= (int)maze[0].size()) return;
    if (maze[r][c] == '#' || (best[r][c] != -1 && best[r][c] <= steps)) return;
    best[r][c] = steps;
    explore(maze, best, r + 1, c, steps + 1);
    explore(maze, best, r, c + 1, steps + 1);
    explore(maze, best, r - 1, c, steps + 1);
    explore(maze, best, r, c - 1, steps + 1);
}

int shortestWalk(const vector<string>& maze) {
    vector<vector<int>> best(maze.size(), vector<int>(maze[0].size(), -1));
    for (size_t r = 0; r < maze.size(); r++)
        if (size_t c = maze[r].find('S'); c != string::npos) explore(maze, best, r, c, 0);
    for (size_t r = 0; r < maze.size(); r++)
        if (size_t c = maze[r].find('E'); c != string::npos) return best[r][c];
    return -1;
}
