#include <complex.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <err.h>
struct job { double complex z; int d; STAILQ_ENTRY(job) link; };
STAILQ_HEAD(, job) todo = STAILQ_HEAD_INITIALIZER(todo);
int g[10][10];
static void add(double complex z, int d) {
	if (g[(int)__real__ z][(int)__imag__ z]++) return;
	struct job *j = malloc(sizeof *j) ?: (err(1, "malloc"), NULL);
	j->z = z; j->d = d;
	STAILQ_INSERT_TAIL(&todo, j, link);
}
int main(void) {
	int n; struct job *j;
	scanf("%d", &n);
	for (int k = 0; k < n*n; k++) scanf("%d", &g[k/n][k%n]);
	add(1 + I, 0);
	STAILQ_FOREACH(j, &todo, link) {
		if (j->z == (n-2) * (1+I)) return !printf("%d\n", j->d);
		double complex u = 1;
		do add(j->z + u, j->d + 1); while ((u *= I) != 1);
	}
	return !printf("No solution\n");
}
