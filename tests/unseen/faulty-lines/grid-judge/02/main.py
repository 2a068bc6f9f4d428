import sys

def main():
    lines = sys.stdin.read().strip().split("\n")
    size = int(lines[0])
    board = []
    for line in lines[1:]:
        board.append(line.split())
    far = {(1, 1): 0}
    todo = [(1, 1)]
    while todo:
        r, c = todo.pop(0)
        for i, j in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
            if 0 <= i < size and 0 <= j < size and (i, j) not in far:
                if board[i][j] != 1:
                    far[i, j] = far[r, c] + 1
                    todo.append((i, j))
    print(far.get((size - 2, size - 2), "No solution"))

main()
