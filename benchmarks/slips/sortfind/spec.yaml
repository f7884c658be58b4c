version: 1
name: sortfind
model: model
programs:
  sortfind:
    points: 100
    cases:
      - stdin: "5\n34 7 23 32 5\n23\n"
      - stdin: "6\n60 50 40 30 20 10\n60\n"
      - stdin: "1\n42\n42\n"
      - stdin: "4\n-3 8 -10 1\n2\n"
      - stdin: "7\n4 9 4 1 9 4 2\n4\n"
      - stdin: "3\n11 12 13\n11\n"
