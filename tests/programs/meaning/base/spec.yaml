# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: base
model: model     # it supplies the rest of a case that gives only its input
programs:
  base:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - args: ["10", "2"]
        transcript: |
          1010
        exit_status: 0
      - args: ["255", "16"]
        transcript: |
          FF
        exit_status: 0
      - args: ["0", "2"]
        transcript: |
          0
        exit_status: 0
      - args: ["100", "8"]
        transcript: |
          144
        exit_status: 0
      - args: ["48879", "16"]
        transcript: |
          BEEF
        exit_status: 0
      - args: ["5"]
        transcript: |
          Usage: base N BASE
        exit_status: 1
      - args: ["12", "1"]
        transcript: |
          Usage: base N BASE
        exit_status: 1
      - args: ["abc", "10"]
        transcript: |
          Usage: base N BASE
        exit_status: 1
