model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["1", "2023"]
      - input: ["4", "2024"]
      - input: ["2", "2024"]
      - input: ["2", "2023"]
      - input: ["2", "1900"]
      - input: ["2", "2000"]
      - input: ["8", "2019"]
      - input: ["13", "2022"]
