# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: calc
model: model     # validate holds this solution to the cases
programs:
  calc:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - args: ["12", "add", "30"]
        transcript: |
          Result: 42.00
      - args: ["5", "sub", "8"]
        transcript: |
          Result: -3.00
      - args: ["2.5", "mul", "-4"]
        transcript: |
          Result: -10.00
      - args: ["7", "div", "2"]
        transcript: |
          Result: 3.50
      - args: ["9", "div", "0"]
        transcript: |
          Error: division by zero
        exit_status: 1
      - transcript: |
          Usage: calc NUMBER add|sub|mul|div NUMBER
        exit_status: 1
      - args: ["2", "pow", "3"]
        transcript: |
          Usage: calc NUMBER add|sub|mul|div NUMBER
        exit_status: 1
