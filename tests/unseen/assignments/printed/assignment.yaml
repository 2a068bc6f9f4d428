format: 1
title: printed
file: show.py
reference: reference.py
right: right
wrong: wrong
problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  print_solution:
    kind: problem.py
    rules: {correct: 8, repeatable: 1}
    cases:
      - {name: line, maze: "#####\n#A.B#\n#####", example: true}
