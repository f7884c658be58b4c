version: 1
name: league
model: model
programs:
  league:
    points: 100
    cases:
      - stdin: "3\nOwls 4 1 2\nFoxes 5 0 2\nBears 1 3 3\nOwls\n"
      - stdin: "1\nHawks 0 2 1\nHawks\n"
      - stdin: "4\nLions 3 3 0\nLynxes 4 0 2\nWolves 2 1 3\nOtters 0 0 6\nLynxes\n"
      - stdin: "2\nCrows 1 1 4\nSeals 3 2 1\nSharks\n"
      - stdin: "3\nBees 2 5 0\nAnts 3 0 4\nMoths 1 1 5\nMoths\n"
