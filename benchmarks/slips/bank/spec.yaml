version: 1
name: bank
model: model
programs:
  bank:
    points: 100
    cases:
      - input: ["b", "q"]
      - input: ["d", "50", "b", "d", "25", "q"]
      - input: ["w", "30", "w", "70", "b", "q"]
      - input: ["w", "500", "d", "10", "b", "q"]
      - input: ["x", "d", "-5", "w", "0", "w", "40", "q"]
