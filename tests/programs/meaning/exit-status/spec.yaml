# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: exit-status
model: model     # it supplies the rest of a case that gives only its input
programs:
  square:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - args: ["7"]
        transcript: |
          49
        exit_status: 0
      - args: ["3", "4"]
        transcript: |
          Usage: ./square N
        exit_status: 1
      - transcript: |
          Usage: ./square N
        exit_status: 1
