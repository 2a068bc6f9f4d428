main: main.c
	gcc main.c -o main -lm
