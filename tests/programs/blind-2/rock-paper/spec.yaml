model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["3", "r", "s", "p", "s", "p", "r"]
      - input: ["3", "s", "r", "r", "r", "r", "p"]
      - input: ["2", "s", "p", "s", "r"]
      - input: ["1", "p", "p"]
      - input: ["4", "x", "r", "s", "p", "s", "s", "r", "s"]
      - input: ["2", "r", "q", "p", "s"]
      - input: ["0"]
