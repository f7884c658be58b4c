version: 1
name: diamond
model: model
programs:
  diamond:
    points: 100
    cases:
      - input: ["3"]
      - input: ["1"]
      - input: ["5"]
      - input: ["0", "2"]
      - input: ["12", "-1", "9"]
