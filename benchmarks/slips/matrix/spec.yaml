version: 1
name: matrix
model: model
programs:
  matrix:
    points: 100
    cases:
      - stdin: "2 2\n1 2\n3 4\n"
      - stdin: "2 3\n5 9 1\n7 2 8\n"
      - stdin: "3 2\n-4 -7\n-2 -9\n-6 -3\n"
      - stdin: "1 1\n6\n"
      - stdin: "3 3\n2 0 8\n8 -1 3\n4 5 8\n"
