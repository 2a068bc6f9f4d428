module.exports = {
    shortestWalk(field) {
        // A fence of corn all round saves the bounds checks.
        const width = field[0].length + 2;
        const fence = '#'.repeat(width);
        const cells = [...fence + field.map(row => '#' + row + '#').join('') + fence];
        const goal = cells.indexOf('E');
        const steps = new Int16Array(cells.length);
        const queue = [cells.indexOf('S')];

        for (const at of queue) {
            for (const next of [at - width, at + 1, at + width, at - 1]) {
                if (next === goal) return steps[at] + 1;
                if (cells[next] !== '.') continue;
                cells[next] = 'o';
                steps[next] = steps[at] + 1;
                queue.push(next);
            }
        }
        return -1;
    },
};
