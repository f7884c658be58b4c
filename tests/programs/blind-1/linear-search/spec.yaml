model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "5\n14 8 23 42 16\n23\n"
      - stdin: "4\n10 20 30 40\n25\n"
      - stdin: "6\n7 9 5 9 11 9\n9\n"
      - stdin: "3\n-6 12 19\n-6\n"
      - stdin: "5\n31 17 28 50 64\n64\n"
      - stdin: "1\n8\n3\n"
