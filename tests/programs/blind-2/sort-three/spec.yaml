model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "9 2 5\n"
      - stdin: "1 4 8\n"
      - stdin: "30 20 10\n"
      - stdin: "-3 7 -11\n"
      - stdin: "6 6 2\n"
      - stdin: "4 4 4\n"
      - stdin: "7 x 3\n"
