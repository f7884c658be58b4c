model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "60\n"
      - stdin: "13\n"
      - stdin: "49\n"
      - stdin: "1\n"
      - stdin: "2\n64\n97\n"
      - stdin: "-6\n1001\n0\n34\n"
