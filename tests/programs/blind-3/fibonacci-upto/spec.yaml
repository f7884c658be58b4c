model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["20"]
      - input: ["21"]
      - input: ["0"]
      - input: ["1"]
      - input: ["100"]
      - input: ["144"]
      - input: ["-4"]
