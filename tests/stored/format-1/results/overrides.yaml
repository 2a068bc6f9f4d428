format: 1
students:
  second:
    scores:
      shortestWalk: {score: 7, reason: One small slip.}
    comment: Well done.
  third: {excused: true}
