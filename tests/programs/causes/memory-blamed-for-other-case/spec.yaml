programs:
  prog:
    points: 100
    cases:
      - {stdin: "tree", transcript: "4\n"}
      - {stdin: "", transcript: "0\n"}
      - {stdin: "ox", transcript: "2\n"}
