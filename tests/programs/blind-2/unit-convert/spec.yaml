model: model
programs:
  prog:
    points: 100
    cases:
      - args: ["10", "km"]
      - args: ["26.2", "mi"]
      - args: ["70", "kg"]
      - args: ["5", "lb"]
      - args: ["12"]
      - args: ["abc", "km"]
      - args: ["-3", "kg"]
      - args: ["4", "ft"]
