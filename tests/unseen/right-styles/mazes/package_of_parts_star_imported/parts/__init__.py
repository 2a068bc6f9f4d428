from .backtrack import maze_path
from .measure import dist, maze_detour_dist
from .corn.walk import walk as shortestWalk

__all__ = "maze_path dist maze_detour_dist shortestWalk".split()
