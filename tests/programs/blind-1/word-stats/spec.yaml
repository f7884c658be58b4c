model: model
programs:
  prog:
    points: 100
    cases:
      - {"stdin": "the quick brown fox\njumps over the sleeping dog\n"}
      - {"stdin": "hello\n"}
      - {"stdin": ""}
      - {"stdin": "  many   spaces\there  \n\nand a blank line\n"}
      - {"stdin": "cat dog owl\nbee\nant elk\n"}
      - {"stdin": "programming in C is fun\n"}
