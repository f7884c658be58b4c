model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["28"]
      - input: ["12"]
      - input: ["6"]
      - input: ["13"]
      - input: ["1"]
      - input: ["496"]
      - input: ["16"]
      - input: ["-5"]
