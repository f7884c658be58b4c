model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "2 3\n1 2 3\n4 5 6\n"
      - stdin: "3 3\n2 7 1\n9 4 8\n3 0 5\n"
      - stdin: "2 2\n-4 1\n6 -10\n"
      - stdin: "1 4\n10 20 30 45\n"
      - stdin: "3 1\n8\n-2\n11\n"
      - stdin: "0 3\n"
      - stdin: "2 11\n"
