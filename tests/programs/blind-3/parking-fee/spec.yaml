model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["135", "n"]
      - input: ["20", "n"]
      - input: ["30", "y"]
      - input: ["31", "n"]
      - input: ["240", "y"]
      - input: ["700", "n"]
      - input: ["545", "y"]
