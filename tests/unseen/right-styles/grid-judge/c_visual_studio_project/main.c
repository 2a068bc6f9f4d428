#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable:4996)
#include "stdafx.h"
#pragma region Search
INT g_nSize, g_rgWall[100], g_rgDist[100];
VOID Search(INT nPos, INT nDist)
{
	if (g_rgWall[nPos] || g_rgDist[nPos] <= nDist) return;
	g_rgDist[nPos] = nDist;
	for (INT i = -1; i <= 1; i += 2) { Search(nPos + i, nDist + 1); Search(nPos + i * g_nSize, nDist + 1); }
}
#pragma endregion
int _tmain(int argc, char* argv[])
{
	scanf_s("%d", &g_nSize);
	for (INT i = 0; i < g_nSize * g_nSize; i++) { scanf_s("%d", &g_rgWall[i]); g_rgDist[i] = INT_MAX; }
	Search(g_nSize + 1, 0);
	INT nRet = g_rgDist[g_nSize * (g_nSize - 1) - 2];
	if (INT_MAX == nRet) printf("No solution\n"); else printf("%d\n", nRet);
#ifdef _WIN32
	system("pause");
#endif
	return 0;
}
