# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Regions
file: regions.py
points: 10

reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  regions:
    kind: problem.py
    rules: {sizes: 8, repeatable: 1}
