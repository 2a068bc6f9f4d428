"""Everything is in the parts folder, one file for each problem."""
from parts import *
