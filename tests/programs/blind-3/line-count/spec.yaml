model: model
programs:
  prog:
    points: 100
    cases:
      - {args: [poem.txt], files: {poem.txt: "roses are red\nviolets are blue\n\nsugar is sweet\n"}}
      - {args: [one.txt], files: {one.txt: "hello\n"}}
      - {args: [notes.txt], files: {notes.txt: "milk\n\n\neggs\nbrown bread and jam"}}
      - {args: [empty.txt], files: {empty.txt: ""}}
      - {args: [gaps.txt], files: {gaps.txt: "\n\n\nthe end\n\n\n"}}
      - {args: [missing.txt]}
      - {args: []}
