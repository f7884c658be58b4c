model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "3\nAlice 72\nBob 45\nCarol 90\n"
      - stdin: "1\nDev 50\n"
      - stdin: "4\nEve 88\nFinn 49\nGita 61\nHugo 30\n"
      - stdin: "2\nIda 12\nJon 39\n"
      - stdin: "5\nKim 55\nLeo 100\nMia 67\nNed 0\nOla 81\n"
      - stdin: "0\n"
