model: model
programs:
  prog:
    points: 100
    cases:
      - {"input": ["70", "1.75"]}
      - {"input": ["48", "1.72"]}
      - {"input": ["85.5", "1.78"]}
      - {"input": ["110", "1.68"]}
      - {"input": ["100", "2"]}
      - {"input": ["60", "0"]}
      - {"input": ["-5", "1.6"]}
