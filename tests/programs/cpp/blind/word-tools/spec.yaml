model: model
programs:
  prog:
    points: 100
    sources: [prog.cpp]
    cases:
      - stdin: "the quick brown fox\n"
      - stdin: "Never odd or even\nhello world\n"
      - stdin: "one two six\n\nlevel\n"
      - stdin: "   spaces   all  around  \n    \n"
      - stdin: ""
      - stdin: "a\nI am OUT of Ideas\nno newline at the very finish"
      - stdin: "Was it a car, or a cat I saw?\nroom 101 is EMPTY\n12 3 21\n"
      - stdin: "rhythm myths\nincomprehensibilities abound everywhere\nabca\n"
