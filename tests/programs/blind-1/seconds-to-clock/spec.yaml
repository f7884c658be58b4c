model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "3725\n"
      - stdin: "59\n"
      - stdin: "0\n"
      - stdin: "86399\n"
      - stdin: "45296\n"
      - stdin: "7200\n"
      - stdin: "-30\n"
