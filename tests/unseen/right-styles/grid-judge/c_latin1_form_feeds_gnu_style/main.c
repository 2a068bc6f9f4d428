/* Labyrinthe : plus court chemin, écrit à la façon GNU.  */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <locale.h>

static long n, *grille;

static void
marche (long p, long pas)
{
  if (grille[p] > pas)		/* déjà vu ?  */
    {
      grille[p] = pas++;
      marche (p + 1, pas); marche (p - 1, pas);
      marche (p + n, pas); marche (p - n, pas);
    }
}

int
main (void)
{
  char *texte = NULL;
  size_t taille = 0;
  setlocale (LC_ALL, "");
  getdelim (&texte, &taille, '\0', stdin);
  n = strtol (texte, &texte, 10);
  grille = alloca (n * n * sizeof *grille);
  for (int i = 0; i < n * n; i++)
    grille[i] = strtol (texte, &texte, 10) ? 0 : 999;
  marche (n + 1, 0);
  asprintf (&texte, "%ld", grille[n * n - n - 2]);
  puts (grille[n * n - n - 2] == 999 ? "No sol\
ution" : texte);
  return 0;
}
