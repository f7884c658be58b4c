students:
  ann: {score: 7}
  cyd: {score: 2, automatic: 0}
