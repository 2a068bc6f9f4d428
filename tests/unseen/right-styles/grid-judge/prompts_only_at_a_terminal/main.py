import sys
human = sys.stdin.isatty() and sys.stdout.isatty()
ask = lambda text: input(text if human else "")

size = eval(ask("How big? "))
board = [eval("[" + ",".join(ask(f"Row {i}: ").split()) + "]") for i in range(size)]
routes = [[(1, 1)]]
while routes:
    route = routes.pop(0)
    match route:
        case [*steps, (r, c)] if r == c == size - 2:
            print(len(steps), flush=True)
            quit(0)
        case [*_, (r, c)] if not board[r][c]:
            board[r][c] = 2
            routes += [route + [s] for s in [(r, c+1), (r+1, c), (r, c-1), (r-1, c)]]
else:
    print("No solution")
if human: input("Press Enter to quit")
