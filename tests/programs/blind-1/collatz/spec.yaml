model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "6\n"
      - stdin: "7\n"
      - stdin: "1\n"
      - stdin: "16\n"
      - stdin: "0\n"
      - stdin: "-5\n"
      - stdin: "19\n"
