model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["level"]
      - input: ["hello"]
      - input: ["noon"]
      - input: ["x"]
      - input: ["reader"]
      - input: ["racecar"]
      - input: ["ab"]
