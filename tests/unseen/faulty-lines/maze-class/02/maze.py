class Maze():

    def __init__(self, filename):
        file = open(filename)
        self.contents = file.read().splitlines()
        file.close()

    def find(self, letter):
        for i in range(len(self.contents)):
            if letter in self.contents[i]:
                return (i, self.contents[i].index(letter))

    def walkable(self, i, j):
        return 0 <= i < len(self.contents) and 0 <= j < len(self.contents[i]) and self.contents[i][j] != "#"

    def solve(self):
        came_from = {self.find("A"): None}
        frontier = [self.find("A")]
        while frontier:
            i, j = frontier.pop(0)
            for state in (i, j-1), (i, j+1), (i-1, j), (i+1, j):
                if self.walkable(*state) and state not in came_from:
                    came_from[state] = (i, j)
                    frontier.append(state)
        state = self.find("B")
        if state not in came_from:
            raise Exception("no solution")
        cells = []
        while state is not None:
            cells.append(state)
            state = came_from[state]
        reversed(cells)
        return cells
