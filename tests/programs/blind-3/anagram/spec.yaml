model: model
programs:
  prog:
    points: 100
    cases:
      - args: [listen, silent]
      - args: [hello, world]
      - args: [Dusty, Study]
      - args: [cat, tacks]
      - args: [aab, abb]
      - args: [night, thing]
      - args: [alone]
