#include "include/Grid.hpp"
#include "src/Grid.cpp"
int main() {
    Grid<short> g;
    std::cin >> g;
    std::cout << g << std::endl;
}
