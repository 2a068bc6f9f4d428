from .model.grid import Grid
from .view import console

console.show(Grid(console.read()).fewest_steps)
