programs:
  a:
    points: 50
    cases:
      - {stdin: "1\n", transcript: "1\n"}
      - {stdin: "2\n", transcript: "2\n"}
      - {stdin: "3\n", transcript: "3\n"}
      - {stdin: "4\n", transcript: "4\n"}
      - {stdin: "5\n", transcript: "5\n"}
      - {stdin: "6\n", transcript: "6\n"}
      - {stdin: "7\n", transcript: "7\n"}
      - {stdin: "8\n", transcript: "8\n"}
  b:
    points: 50
    cases:
      - {stdin: "1\n", transcript: "1\n"}
      - {stdin: "2\n", transcript: "2\n"}
      - {stdin: "3\n", transcript: "3\n"}
      - {stdin: "4\n", transcript: "4\n"}
      - {stdin: "5\n", transcript: "5\n"}
      - {stdin: "6\n", transcript: "6\n"}
      - {stdin: "7\n", transcript: "7\n"}
      - {stdin: "8\n", transcript: "8\n"}
