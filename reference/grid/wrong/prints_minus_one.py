import sys


def main():
    lines = [line.split() for line in sys.stdin]
    n, field = int(lines[0][0]), lines[1:]
    dist = [[-1] * n for _ in range(n)]

    def fill(i, j, d):
        if field[i][j] == "1" or 0 <= dist[i][j] <= d:
            return
        dist[i][j] = d
        fill(i + 1, j, d + 1)
        fill(i, j + 1, d + 1)
        fill(i - 1, j, d + 1)
        fill(i, j - 1, d + 1)

    fill(1, 1, 0)
    print(dist[n - 2][n - 2])


main()
