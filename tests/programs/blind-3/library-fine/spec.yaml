model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["8"]
      - input: ["0"]
      - input: ["-3"]
      - input: ["3"]
      - input: ["5"]
      - input: ["17"]
      - input: ["30"]
      - input: ["42"]
