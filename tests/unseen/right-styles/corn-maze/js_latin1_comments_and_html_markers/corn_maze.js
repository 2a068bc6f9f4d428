<!-- hide from old browsers
// Lösung für das Maislabyrinth, höchstens 20×20
var KEIN_WEG = -01;
function shortestWalk() {
  var m = arguments[0], g = m.join("#").split(""), w = m[0].length + 1, a = [g.indexOf("S")], n = 0;
  aussen: do {
    var b = [];
    while (a.length) {
      var i = a.pop();
      switch (g[i]) {
        case "E": break aussen;
        case "S": case ".": g[i] = "ß"; b.push(i + 1, i - 1, i + w, i - w);
      }
    }
    if (!b.length) return KEIN_WEG;
    a = b;
  } while (++n);
  return n;
}
//-->
