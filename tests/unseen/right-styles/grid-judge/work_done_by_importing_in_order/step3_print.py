from __main__ import answer
with open(1, "w", closefd=False) as out:
    print(answer, file=out)
