// floods the maze one ring at a time, drawing on it as it goes
function paint(maze, row, col)
{
	maze[row] = maze[row].slice(0, col) + "*" + maze[row].slice(col + 1);
}

function shortest_walk(maze)
{
	ring = [];
	for (row_no in maze)
		if (maze[row_no].indexOf("S") >= 0)
			ring.push([Number(row_no), maze[row_no].indexOf("S")]);

	step_count = 0;
	do
	{
		step_count++;
		next_ring = [];
		for (let [r, c] of ring)
			for (let [a, b] of [[r, c - 1], [r, c + 1], [r - 1, c], [r + 1, c]])
				switch (maze[a] && maze[a][b])
				{
					case "E":
						return step_count;
					case ".":
						paint(maze, a, b);
						next_ring.push([a, b]);
				}
		ring = next_ring;
	} while (ring.length);
	return -1;
}
