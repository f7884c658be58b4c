model: model
programs:
  prog:
    points: 100
    cases:
      - {args: [week.txt], files: {week.txt: "Mon 12.5 0.0\nTue 15.0 3.2\nWed 9.5 11.4\nThu 18.2 0.0\nFri 14.3 0.0\n"}}
      - {args: [winter.txt], files: {winter.txt: "Mon -3.5 1.5\nTue -8.0 0.0\nWed -1.1 4.0\n"}}
      - {args: [one.txt], files: {one.txt: "Sun 21.0 0.0\n"}}
      - {args: [mixed.txt], files: {mixed.txt: "Thu 6.4 2.0\nFri 0.0 0.5\nSat -2.4 7.1\nSun 3.2 1.0\n"}}
      - {args: [empty.txt], files: {empty.txt: ""}}
      - {args: [missing.txt]}
