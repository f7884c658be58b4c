# Expected: wrong.
programs:
  prog:
    points: 100
    cases:
      - {stdin: "0042\n", transcript: "42\n"}
      - {stdin: "05 000 0900\n", transcript: "5 0 900\n"}
