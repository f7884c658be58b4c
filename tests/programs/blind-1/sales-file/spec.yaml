model: model
programs:
  prog:
    points: 100
    cases:
      - {args: [sales.txt], files: {sales.txt: "pen 10 1.50\nbook 3 12.00\nlamp 2 24.25\n"}}
      - {args: [sales.txt], files: {sales.txt: "desk 2 149.50\nchair 4 35.00\nmug 12 4.75\nclip 50 0.10\n"}}
      - {args: [one.txt], files: {one.txt: "cable 7 3.25\n"}}
      - {args: [empty.txt], files: {empty.txt: ""}}
      - {args: [missing.txt]}
      - {args: [week.txt], files: {week.txt: "tea 8 2.50\ncoffee 20 9.00\ncake 5 6.50\n"}}
