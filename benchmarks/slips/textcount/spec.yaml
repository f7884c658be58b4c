version: 1
name: textcount
model: model
programs:
  textcount:
    points: 100
    cases:
      - stdin: "the quick brown fox\n"
      - stdin: "One line.\nAnd Another one here\n"
      - stdin: "  wide   gaps\tand tabs \n\nend\n"
      - stdin: "Up 2 you, ZOE\nno newline"
      - stdin: ""
