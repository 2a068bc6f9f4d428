record = None

def explore(i, j, count):
    if record is not None and count >= record:
        return
    if i == j == n - 2:
        record = count
        return
    room[i][j] = 1
    if room[i + 1][j] == 0: explore(i + 1, j, count + 1)
    if room[i][j + 1] == 0: explore(i, j + 1, count + 1)
    if room[i - 1][j] == 0: explore(i - 1, j, count + 1)
    if room[i][j - 1] == 0: explore(i, j - 1, count + 1)
    room[i][j] = 0

n = int(input())
room = []
while len(room) < n:
    room.append(list(map(int, input().split())))
explore(1, 1, 0)
print(record if record else "No solution")
