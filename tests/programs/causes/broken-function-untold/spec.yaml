functions: {"area": {"calls": [{"args": [4, 5], "returns": 20}]}}
programs:
  p:
    points: 100
    requires: ["area"]
    cases:
      - {stdin: "2 3\n", transcript: "6\n"}
      - {stdin: "4 5\n", transcript: "20\n"}
