version: 1
students:
  two-mistakes:
    score: 85
    comment: Seen in office hours.
  tiny-buffer:
    comment: Written for an earlier submission.
    submission: 0a1b2c3d
  x9:
    excused: true
