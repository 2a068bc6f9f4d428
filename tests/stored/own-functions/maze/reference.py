def farthest(M, p):
    """The steps from p to the farthest square that can be reached."""
    reached, steps = [p], [0]
    for number, square in enumerate(reached):
        for near in M.free_neighbors(square):
            if near not in reached:
                reached.append(near)
                steps.append(steps[number] + 1)
    return steps[-1]
