// Reads a maze from standard input, calls shortestWalk, and writes answer.txt.
#include <cstdio>
#include <string>
#include <vector>

int shortestWalk(const std::vector<std::string>& maze);

int main() {
    std::vector<std::string> maze;
    for (char row[256]; std::scanf("%255s", row) == 1;) maze.push_back(row);
    int steps = shortestWalk(maze);
    std::FILE* answer = std::fopen("answer.txt", "w");
    std::fprintf(answer, "%d\n", steps);
    std::fclose(answer);
}
