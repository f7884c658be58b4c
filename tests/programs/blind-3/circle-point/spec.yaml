model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["0 0", "5", "1 2"]
      - input: ["0 0", "5", "3 4"]
      - input: ["2 3", "4", "9 8"]
      - input: ["-1 -2", "13", "4 10"]
      - input: ["6 1", "3", "5 -1"]
      - input: ["1 1", "2", "-5 9"]
      - input: ["4 4", "-3"]
