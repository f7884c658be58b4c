model: model
programs:
  prog:
    points: 100
    cases:
      - input: ["Ada Lovelace"]
      - input: ["grace brewster hopper"]
      - input: ["Plato"]
      - input: ["  alan   Turing"]
      - input: ["John Ronald Reuel Tolkien"]
      - input: ["Ludwig van Beethoven"]
