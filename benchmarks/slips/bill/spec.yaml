version: 1
name: bill
model: model
programs:
  bill:
    points: 100
    cases:
      - input: ["80.00", "15", "4"]
      - input: ["47.60", "10", "3"]
      - input: ["12.50", "0", "1"]
      - input: ["215.35", "18", "7"]
      - input: ["30.00", "20", "0"]
