from grader import Problem, Wrong, answers, given, mazes

problem = Problem(
    "generate(width, height, seed)",
    given={name: given.Value(name) for name in ("width", "height", "seed")},
    answer=answers.NewMaze("#", "."),
    mazes=mazes.sizes((5, 31), odd=True).value("seed", range(1000)),
    rule=("perfect", "Makes a perfect maze of the size asked for"),
)


@problem.check("same-seed", "Makes the same maze from the same seed")
def repeats(got, again):
    if again() != got:
        raise Wrong("Called again with the same seed, it made another maze.")


@problem.check("other-seeds", "Makes other mazes from other seeds")
def varies(maze, got, again):
    # There are few small mazes, so only on a large one is a repeat no accident.
    if min(maze.width, maze.height) >= 13 and maze.area < 500:
        # 96,000 is a multiple of the round numbers that a seed might be cut down by.
        for seed in maze.values["seed"] + 1, maze.values["seed"] + 96_000:
            if again(seed=seed) == got:
                raise Wrong(f"The seed {seed} gave this same maze.")
