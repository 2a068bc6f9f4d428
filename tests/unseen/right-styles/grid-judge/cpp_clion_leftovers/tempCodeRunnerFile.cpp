free[p] = false;
