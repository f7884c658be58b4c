model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["132", "200"]
      - input: ["59", "100"]
      - input: ["75", "75"]
      - input: ["150", "120"]
      - input: ["25", "100"]
      - input: ["96", "100"]
      - input: ["310", "405"]
      - input: ["-5", "50"]
