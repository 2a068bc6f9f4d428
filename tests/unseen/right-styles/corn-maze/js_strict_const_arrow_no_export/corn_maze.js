'use strict';
const shortestWalk = (maze, s = maze.join`#`, gap = `.{${maze[0].length}}`, n = 1) => {
  const touch = `(?:(?<=S|S${gap})|(?=.S|.${gap}S))`;
  const grown = s.replace(RegExp(touch + '\\.', 'g'), 'S');
  return RegExp(touch + 'E').test(s) ? n : grown === s ? -1 : shortestWalk(maze, grown, gap, n + 1);
} // no newline after this comment