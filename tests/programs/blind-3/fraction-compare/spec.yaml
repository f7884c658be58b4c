model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "6/8 2/3\n"
      - stdin: "2/10 9/12\n"
      - stdin: "2/4 3/6\n"
      - stdin: "-4/6 1/5\n"
      - stdin: "10/4 14/6\n"
      - stdin: "0/5 -3/9\n"
      - stdin: "1/0 2/3\n"
