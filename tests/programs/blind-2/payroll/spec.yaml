model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["30", "12.50"]
      - input: ["40", "20"]
      - input: ["46", "18"]
      - input: ["55", "31"]
      - input: ["0", "15"]
      - input: ["-4", "10"]
      - input: ["25", "-9"]
