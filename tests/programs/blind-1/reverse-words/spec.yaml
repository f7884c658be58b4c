model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["the quick brown fox"]
      - input: ["hello"]
      - input: ["fall leaves after leaves fall"]
      - input: ["  I   love C  "]
      - input: [""]
      - input: ["Sam has 12 red apples today"]
