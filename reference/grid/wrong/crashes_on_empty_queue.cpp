#include <deque>
#include <iostream>
#include <vector>

int main()
{
    int n;
    std::cin >> n;
    std::vector<int> wall(n * n), steps(n * n, -1);
    for (int& w : wall)
        std::cin >> w;

    const int goal = (n - 2) * (n + 1);
    std::deque<int> waiting{n + 1};
    steps.at(n + 1) = 0;
    while (steps.at(goal) < 0) {
        const int here = waiting.at(0);
        waiting.pop_front();
        for (int there : {here - n, here - 1, here + 1, here + n}) {
            if (wall.at(there) == 0 && steps.at(there) < 0) {
                steps.at(there) = steps.at(here) + 1;
                waiting.push_back(there);
            }
        }
    }

    if (steps.at(goal) < 0)
        std::cout << "No solution\n";
    else
        std::cout << steps.at(goal) << "\n";
}
