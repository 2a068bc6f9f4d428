// export default shortestWalk;   <- node said no
/*
import { Heap } from 'heap-js';
*/
const cost = new Uint16Array(new SharedArrayBuffer(2 * 1_024));
try { require('./my-local-debug'); } catch {}
{
  var shortestWalk = ({ length: h, ...rows }) => {
    const s = Object.values(rows).map(r => r.padEnd(32, '#')).join('');
    const from = s.search('S'), to = s.search('E');
    const f = i => cost[i] + Math.abs((i >> 5) - (to >> 5)) + Math.abs((i & 31) - (to & 31));
    cost.fill(-1)[from] = 0;
    try {
      for (let open = [from], i; open.length;) {
        [i, ...open] = open.toSorted((a, b) => f(a) - f(b));
        if (i == to) throw cost[i];
        for (const j of [i - 1, i + 1, i - 32, i + 32])
          if (s[j] > '#' && cost[j] > cost[i] + 1) cost[j] = cost[i] + 1, open.push(j);
      }
    } catch (steps) { return steps; }
    return ~0;
  };
}
