model: model
programs:
  prog:
    points: 100
    cases:
      - {"input": ["5 5 5"]}
      - {"input": ["5 5 8"]}
      - {"input": ["3 4 5"]}
      - {"input": ["4 6 7"]}
      - {"input": ["7 4 7"]}
      - {"input": ["1 2 3"]}
      - {"input": ["13 5 12"]}
      - {"input": ["10 2 4"]}
