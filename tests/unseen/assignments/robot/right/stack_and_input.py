def main():
    lines = []
    try:
        while True:
            lines.append(input())
    except EOFError:
        pass
    width = len(lines[0]) + 1
    flat = "#".join(lines)
    route = {flat.index("S"): ""}
    stack = list(route)
    while stack:
        at = stack.pop()
        for name, near in zip("LRUD", (at - 1, at + 1, at - width, at + width)):
            if 0 <= near < len(flat) and flat[near] != "#" and near not in route:
                route[near] = route[at] + name
                stack.append(near)
    print(route.get(flat.index("E"), "stuck"))


if __name__ == "__main__":
    main()
