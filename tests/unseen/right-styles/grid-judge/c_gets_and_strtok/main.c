#include <stdio.h>
#include <string.h>
#include <stdlib.h>
char line[256], pic[101];
int main()
{
    int n, t, i;
    char *w;
    gets(line);
    n = atoi(line);
    for (i = 0; i < n; i++) {
        gets(line);
        for (w = strtok(line, " \r\t"); w; w = strtok(NULL, " \r\t")) strcat(pic, strcmp(w, "0") ? "#" : ".");
    }
    pic[n+1] = '*';
    for (t = 0; strchr(pic, '*'); t++) {
        if (pic[n*n-n-2] == '*') { sprintf(line, "%d", t); puts(line); return 0; }
        while (w = strchr(pic, '*')) {
            *w = '#';
            if (w[1]=='.') w[1]='o';
            if (w[-1]=='.') w[-1]='o';
            if (w[n]=='.') w[n]='o';
            if (w[-n]=='.') w[-n]='o';
        }
        while (w = strchr(pic, 'o')) *w = '*';
    }
    puts("No solution");
    return 0;
}
