model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["50", "42"]
      - input: ["60", "60"]
      - input: ["30", "37"]
      - input: ["55", "65"]
      - input: ["40", "58"]
      - input: ["70", "104"]
      - input: ["50", "-5"]
