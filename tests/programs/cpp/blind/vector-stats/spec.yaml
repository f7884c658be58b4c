model: model
programs:
  prog:
    points: 100
    sources: [prog.cpp]
    cases:
      - stdin: "4 8 15 16 23\n"
      - stdin: "9 2 7 4\n"
      - stdin: "42\n"
      - stdin: ""
      - stdin: "-5 -12 -3 -8 -20 -1\n"
      - stdin: "6 6 6\n"
      - stdin: "10\n-4\n0\n10\n3\n3\n27"
      - stdin: "1200 350  875\n90 4100 350 15 2222\n\n"
