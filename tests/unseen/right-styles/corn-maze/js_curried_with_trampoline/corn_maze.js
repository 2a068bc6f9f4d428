const pipe = (...fs) => x => fs.reduce((v, f) => f(v), x)
    , bounce = t => { while (typeof t == 'function') t = t(); return t }
    , parse = m => ({ s: m.join('#'), w: m[0].length + 1 })
    , grow = ({ s, w }) => ({ w, s: Array.from(s, (c, i) => c != '#' && [1, -1, w, -w].some(k => s[i + k] == 'S') ? 'S' : c).join('') })
    , loop = n => a => !a.s.includes('E') ? n : (b => b.s == a.s ? -1 : () => loop(n + 1)(b))(grow(a))
    , shortestWalk = pipe(parse, loop(0), bounce)

;[['SE'], ['S#E']].map(shortestWalk).forEach(n => console.info(n))
