const { shortestWalk } = require('./My Solver');
