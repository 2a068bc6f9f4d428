def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("endpoint is blocked")

    stack = [p]

    def backtrack():
        if stack[-1] == q:
            return True
        for cell in M.free_neighbors(stack[-1]):
            if cell in stack:
                continue
            stack.append(cell)
            if backtrack():
                return True
            stack.pop()
        return False

    return stack if backtrack() else None
