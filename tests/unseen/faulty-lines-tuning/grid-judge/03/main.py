import sys

def main():
    data = [int(t) for t in sys.stdin.read().split()]
    n, cells = data[0], data[1:]
    todo = [(n + 1, 0)]
    for at, d in todo:
        if at == (n - 2) * n + n - 2:
            print(d)
            return
        for to in (at + 1, at - 1, at + n, at - n):
            if cells[to] == 0:
                cells[to] = 2
                todo.append((to, d + 1))
    print("No Solution")

main()
