#include <unistd.h>
typedef unsigned __int128 board;
int main(void) {
	static char b[8192]; char *p = b; long k, len = 0; int n = 0, i = 0;
	while ((k = read(0, b + len, sizeof b - 1 - len)) > 0) len += k;
	while (*p < 48) p++;
	while (*p >= 48) n = n * 10 + *p++ - 48;
	board open = 0, f = (board)1 << n + 1;
	for (; *p; p++) if (*p >= 48) open |= (board)(*p == 48) << i++;
	for (i = 0; f; i++, f = (f << 1 | f >> 1 | f << n | f >> n) & open) {
		open &= ~f;
		if (f >> (n * n - n - 2) & 1) {
			if (i > 9) write(1, &(char){48 + i / 10}, 1);
			write(1, (char[]){48 + i % 10, 10}, 2);
			_exit(0);
		}
	}
	write(1, "No solution\n", 12);
	_exit(0);
}
