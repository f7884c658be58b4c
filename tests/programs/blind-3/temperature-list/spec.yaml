model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "18.5 21 19.5 25 16\n"
      - stdin: "-4 -10 2.5 -6.5\n"
      - stdin: "12.5\n"
      - stdin: ""
      - stdin: "10\n20\n30\n"
      - stdin: "31 29.5 30 28 33 2 27\n"
