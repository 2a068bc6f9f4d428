// Laberinto de maíz 🌽
function shortestWalk(maíz)
{
	var tamaño = maíz[0].length, d = new Array(), cambió = true, fin;
	for (var y in maíz) for (var x = 0; x < tamaño; x++)
	{
		if (maíz[y].charAt(x) != "#") d[y * 50 + x] = maíz[y][x] == "S" ? 0 : Infinity;
		if (maíz[y][x] == "E") fin = y * 50 + x;
	}
	while (cambió)
	{
		cambió = false;
		d.forEach(function (v, i) { [1, -1, 50, -50].forEach(function (δ) { if (d[i + δ] > v + 1) { d[i + δ] = v + 1; cambió = true } }) });
	}
	return isFinite(d[fin]) ? d[fin] : -1;
}
