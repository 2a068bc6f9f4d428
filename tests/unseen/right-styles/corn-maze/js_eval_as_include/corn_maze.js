// like #include
eval(require('fs').readFileSync(__dirname + '/walk.txt') + '');
console.log(shortestWalk(['S#E']));
