#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <limits.h>
#ifdef _WIN32
#include <windows.h>
#include <tchar.h>
#else
#define _tmain main
#define scanf_s scanf
#define VOID void
typedef int INT;
#endif
