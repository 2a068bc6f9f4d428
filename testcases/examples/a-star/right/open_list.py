"""The textbook's form, with an open list that is scanned for its best square."""


def find_route(world):
    goal_row, goal_column = world.goal
    steps, parents, open_list = {world.start: 0}, {}, [world.start]
    while open_list:
        square = min(
            open_list, key=lambda s: steps[s] + abs(s[0] - goal_row) + abs(s[1] - goal_column)
        )
        open_list.remove(square)
        if square == world.goal:
            route = [square]
            while route[0] in parents:
                route.insert(0, parents[route[0]])
            return route
        for near in world.neighbours(square):
            if steps[square] + 1 < steps.get(near, float("inf")):
                steps[near], parents[near] = steps[square] + 1, square
                if near not in open_list:
                    open_list.append(near)
    return None
