var shortestWalk = Corn.search.bind(Corn);
