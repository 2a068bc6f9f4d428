(function (window) {
  window.shortestWalk = function (maze) {
    let g = maze.map(r => r.split(''));
    for (let t = 1, moved = true; moved; t++) {
      moved = false;
      g = g.map((r, y) => r.map((c, x) =>
        '.E'.includes(c) && [r[x - 1], r[x + 1], g[y - 1]?.[x], g[y + 1]?.[x]].includes('S') ? (moved = true, 'S') : c));
      if (!g.some(r => r.includes('E'))) return t;
    }
    return -1;
  };
  window.document?.querySelector('#go').addEventListener('click', () =>
    alert(shortestWalk(document.querySelector('#rows').value.split('\n'))));
})(typeof window === 'undefined' ? global : window);
