version: 1
name: digits
model: model
programs:
  digits:
    points: 100
    cases:
      - stdin: "4827\n"
      - stdin: "12321\n"
      - stdin: "0\n"
      - stdin: "7\n"
      - stdin: "1050\n"
      - stdin: "-396\n"
