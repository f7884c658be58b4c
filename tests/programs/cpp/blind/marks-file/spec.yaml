model: model
programs:
  prog:
    points: 100
    sources: [prog.cpp]
    cases:
      - files: {marks.txt: "Quibble 70 85 91\nSnork 55 48 62\nFizzlewick 95 92 99\n"}
      - files: {marks.txt: "Wobbleton 64 71 66\n"}
      - files: {marks.txt: "Plimsy 90 90 90\nDrabbit 80 75 85\nOozle 70 70 70\nMarrowby 59 60 61\nTwerb 59 60 60\n"}
      - files: {marks.txt: ""}
      - files: {notes.txt: "The marks are not in yet.\n"}
      - files: {marks.txt: "Zibble 100 100 100\nNarp 0 0 0\nGlimmock 100 100 100\nYurble 83 77 88"}
      - files: {marks.txt: "Blorp 0 0 0\nKrindle 0 0 0\n"}
      - files: {marks.txt: "Vexley   45  80 71\n\nHumbo 88 93 79\n\n", report.txt: "An old report.\n"}
