from random import Random

def generate(width, height, seed):
    dice = Random(seed)
    board = [["#" for x in range(width)] for y in range(height)]
    board[1][1] = "."
    stack = [(1, 1)]
    while stack:
        y, x = stack[-1]
        options = []
        for ny, nx in [(y-2, x), (y+2, x), (y, x-2), (y, x+2)]:
            if 0 < ny < height and 0 < nx < width and board[ny][nx] == "#":
                options.append((ny, nx))
        if not options:
            break
        else:
            ny, nx = dice.choice(options)
            board[(y + ny) // 2][(x + nx) // 2] = "."
            board[ny][nx] = "."
            stack.append((ny, nx))
    return list(map("".join, board))
