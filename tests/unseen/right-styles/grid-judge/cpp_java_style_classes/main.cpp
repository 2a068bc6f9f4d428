#include <iostream>
#include <list>
#include <string>
#define null nullptr
typedef bool boolean; typedef std::string String;
class Scanner { public: int nextInt() { int x; std::cin >> x; return x; } };
struct { struct { template <class T> void println(T x) { std::cout << x << std::endl; } } out; } System;
class Cell { public: boolean wall; public: int distance = -1; public: std::list<Cell*> neighbours; };
class ISolver { public: virtual String solve(Cell* a, Cell* b) = 0; };
class BreadthFirstSolverImpl final : public ISolver {
    public: String solve(Cell* a, Cell* b) override {
        auto* queue = new std::list<Cell*>{a}; a->distance = 0;
        for (Cell* c : *queue) for (Cell* d : c->neighbours)
            if (d != null && !d->wall && d->distance == -1) { d->distance = c->distance + 1; queue->push_back(d); }
        return b->distance == -1 ? "No solution" : std::to_string(b->distance);
    }
};
class Main {
    public: static void main(String args[]) {
        Scanner* sc = new Scanner(); int n = sc->nextInt(); Cell* c = new Cell[n * n];
        for (int i = 0; i < n * n; i++) if (!(c[i].wall = sc->nextInt())) c[i].neighbours = {c+i-1, c+i+1, c+i-n, c+i+n};
        System.out.println((new BreadthFirstSolverImpl())->solve(c + n + 1, c + n * n - n - 2));
    }
};
int main() { Main::main(null); }
