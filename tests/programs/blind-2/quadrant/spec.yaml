model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["3", "4"]
      - input: ["-2", "7"]
      - input: ["-5", "-1"]
      - input: ["6", "-8"]
      - input: ["0", "0"]
      - input: ["9", "0"]
      - input: ["0", "-3"]
