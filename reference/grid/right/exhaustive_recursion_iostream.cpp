#include <iostream>
using namespace std;

int n, board[11][11];
bool used[11][11];
int shortest = -1;
int dir[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

void dfs(int r, int c, int len)
{
    if (r == n - 2 && c == n - 2)
    {
        if (shortest == -1 || len < shortest)
            shortest = len;
        return;
    }
    for (int i = 0; i < 4; i++)
    {
        int nr = r + dir[i][0], nc = c + dir[i][1];
        if (board[nr][nc] == 0 && !used[nr][nc])
        {
            used[nr][nc] = true;
            dfs(nr, nc, len + 1);
            used[nr][nc] = false;
        }
    }
}

int main()
{
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> board[i][j];
    used[1][1] = true;
    dfs(1, 1, 0);
    if (shortest == -1)
        cout << "No solution";
    else
        cout << shortest;
}
