/* ANSI C, after the textbook */
#include <stdio.h>
typedef enum { false, true } bool;
int class[10][10], new[10][10], this;
void getline_digits(int *row)
{
    int c, i = 0;
    while (i < this && (c = getchar()) != EOF)
        if (c == '0' || c == '1') row[i++] = c - '0';
}
bool try(int r, int c, int nullptr)
{
    if (class[r][c] || (new[r][c] && new[r][c] <= nullptr)) return false;
    new[r][c] = nullptr++;
    return try(r+1,c,nullptr) | try(r,c+1,nullptr) | try(r-1,c,nullptr) | try(r,c-1,nullptr) | (r == this-2 && c == r);
}
int main()
{
    int i;
    scanf("%d", &this);
    for (i = 0; i < this; ++i) getline_digits(class[i]);
    if (try(1, 1, 1)) printf("%d\n", new[this-2][this-2] - 1);
    else printf("No solution\n");
    return 0;
}
