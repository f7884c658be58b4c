model: model
programs:
  prog:
    points: 100
    cases:
      - {"args": ["12", "18"]}
      - {"args": ["8", "15"]}
      - {"args": ["21", "7"]}
      - {"args": ["9", "9"]}
      - {"args": ["5"]}
      - {"args": ["0", "4"]}
      - {"args": ["6", "-3"]}
      - {"args": ["2", "4", "6"]}
