# Expected: format, 90, as it is when the prompt ends in \n.
programs:
  prog:
    points: 100
    cases:
      - {stdin: "4\n", transcript: "even\n"}
      - {stdin: "7\n", transcript: "odd\n"}
