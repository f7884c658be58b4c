model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["153"]
      - input: ["1234"]
      - input: ["9474"]
      - input: ["7"]
      - input: ["100"]
      - input: ["0"]
      - input: ["86420"]
