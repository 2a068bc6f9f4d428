# The search for the faulty line is measured apart.
format: 1
extends: mazes
pointers: false
