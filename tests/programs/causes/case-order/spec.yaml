programs:
  p:
    points: 100
    cases:
      - {stdin: "-1\n", transcript: "-2\n"}
      - {stdin: "1\n", transcript: "2\n"}
      - {stdin: "2\n", transcript: "4\n"}
      - {stdin: "3\n", transcript: "6\n"}
      - {stdin: "4\n", transcript: "8\n"}
      - {stdin: "5\n", transcript: "10\n"}
      - {stdin: "6\n", transcript: "12\n"}
      - {stdin: "7\n", transcript: "14\n"}
      - {stdin: "8\n", transcript: "16\n"}
      - {stdin: "9\n", transcript: "18\n"}
      - {stdin: "10\n", transcript: "20\n"}
      - {stdin: "11\n", transcript: "22\n"}
      - {stdin: "12\n", transcript: "24\n"}
      - {stdin: "13\n", transcript: "26\n"}
      - {stdin: "14\n", transcript: "28\n"}
      - {stdin: "15\n", transcript: "30\n"}
      - {stdin: "16\n", transcript: "32\n"}
      - {stdin: "17\n", transcript: "34\n"}
