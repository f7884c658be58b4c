model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["Sunshine42"]
      - input: ["abc"]
      - input: ["lowercase99"]
      - input: ["SHOUTING7X"]
      - input: ["Blue Sky Day"]
      - input: ["Tr4in!ng"]
      - input: ["Ab3defg"]
