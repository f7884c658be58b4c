model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "A B A C A B A\n"
      - stdin: "B B C B A C B B\n"
      - stdin: "C\nC\nA\nC\nB\nC\nA\n"
      - stdin: "A B A B C\n"
      - stdin: "A X C C Z B C\n"
      - stdin: "C B A A B C\n"
      - stdin: "B C C B Q A B C\n"
      - stdin: ""
