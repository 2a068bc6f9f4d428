lengths = []

def travel(m, i, j, count):
    if [i, j] == [len(m) - 2, len(m) - 2]:
        lengths.append(count)
    elif m[i][j] == 0:
        m[i][j] = 2
        travel(m, i, j + 1, count + 1)
        travel(m, i + 1, j, count + 1)
        travel(m, i, j - 1, count + 1)
        travel(m, i - 1, j, count + 1)
        m[i][j] = 0

if __name__ == "__main__":
    m = []
    for i in range(int(input())):
        m.append([int(x) for x in input().split()])
    travel(m, 1, 1, 0)
    if len(lengths) == 0:
        print("No Solution")
    else:
        print(lengths[0])
