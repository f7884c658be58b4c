model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["200", "250"]
      - input: ["80", "60"]
      - input: ["150", "150"]
      - input: ["12.50", "30"]
      - input: ["1000", "995.50"]
      - input: ["0", "40"]
