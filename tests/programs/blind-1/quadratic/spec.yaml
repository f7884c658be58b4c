model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["1 -5 6"]
      - input: ["2 3 -14"]
      - input: ["4 12 9"]
      - input: ["1 2 5"]
      - input: ["0 4 8"]
      - input: ["1 -8 16"]
      - input: ["3 1 7"]
