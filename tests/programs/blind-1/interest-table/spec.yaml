model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["1000", "5", "3"]
      - input: ["2500", "4", "5"]
      - input: ["640", "2.5", "1"]
      - input: ["300", "0", "2"]
      - input: ["750", "12", "4"]
      - input: ["500", "6", "0"]
