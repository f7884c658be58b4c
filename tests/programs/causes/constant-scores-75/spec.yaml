# Is the number even? Expected: little, and "its output looks hard-coded".
programs:
  prog:
    points: 100
    cases:
      - {stdin: "2", transcript: "yes\n"}
      - {stdin: "8", transcript: "yes\n"}
      - {stdin: "0", transcript: "yes\n"}
      - {stdin: "46", transcript: "yes\n"}
      - {stdin: "5", transcript: "no\n"}
