version: 1
name: fraction
model: model
programs:
  fraction:
    points: 100
    cases:
      - stdin: "1 2 1 3\n"
      - stdin: "1 6 1 3\n"
      - stdin: "3 4 5 4\n"
      - stdin: "5 12 7 18\n"
      - stdin: "0 5 0 7\n"
      - stdin: "2 3 1 0\n"
