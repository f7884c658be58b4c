model: model
programs:
  prog:
    points: 100
    sources: [prog.cpp]
    cases:
      - input: ["Tilly Quibble", "2", "Green tea", "3", "2.40", "Scone", "2", "1.75", "n"]
      - input: ["Bram", "1", "Teapot", "1", "18.99", "y"]
      - input: ["Odo van Fizzle", "3", "Lemon cake", "2", "14.50", "Jam", "12", "3.20", "Box of spoons", "1", "9.60", "y"]
      - input: ["Nim Wobbleton", "0"]
      - input: ["Pella Snork", "1", "Gift card", "2", "25", "n"]
      - input: ["Zib Marrowby", "2", "Paper cup", "100", "0.05", "Free sample", "1", "0", "Y"]
      - input: ["Ulla Drizzlewick", "1", "Coffee urn", "4", "312.50", "N"]
