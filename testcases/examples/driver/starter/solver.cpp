#include <stdexcept>
#include <string>
#include <vector>

// The fewest steps from S to E, or -1 if there is no route.
int shortestWalk(const std::vector<std::string>& maze) {
    throw std::logic_error("not written yet");
}
