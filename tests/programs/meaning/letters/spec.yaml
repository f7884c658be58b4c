# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: letters
model: model     # it supplies the rest of a case that gives only its input
programs:
  letters:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - stdin: |
          hello world
        transcript: |
          d: 1
          e: 1
          h: 1
          l: 3
          o: 2
          r: 1
          w: 1
          Most common letter: l
      - stdin: |
          Mississippi
        transcript: |
          i: 4
          m: 1
          p: 2
          s: 4
          Most common letter: i
      - stdin: |
          The quick brown fox jumps over the lazy dog.
        transcript: |
          a: 1
          b: 1
          c: 1
          d: 1
          e: 3
          f: 1
          g: 1
          h: 2
          i: 1
          j: 1
          k: 1
          l: 1
          m: 1
          n: 1
          o: 4
          p: 1
          q: 1
          r: 2
          s: 1
          t: 2
          u: 2
          v: 1
          w: 1
          x: 1
          y: 1
          z: 1
          Most common letter: o
      - stdin: |
          abab
        transcript: |
          a: 2
          b: 2
          Most common letter: a
      - stdin: |
          123 !?
        transcript: |
          No letters found.
      - stdin: |
          One fish
          Two fish
          Red fish
        transcript: |
          d: 1
          e: 2
          f: 3
          h: 3
          i: 3
          n: 1
          o: 2
          r: 1
          s: 3
          t: 1
          w: 1
          Most common letter: f
