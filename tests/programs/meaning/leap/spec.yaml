# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: leap
model: model     # validate holds this solution to the cases
programs:
  leap:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - transcript: |
          Enter a year: [[2024]]
          2024 is a leap year.
      - transcript: |
          Enter a year: [[2023]]
          2023 is not a leap year.
      - transcript: |
          Enter a year: [[1900]]
          1900 is not a leap year.
      - transcript: |
          Enter a year: [[2000]]
          2000 is a leap year.
      - transcript: |
          Enter a year: [[-5]]
          The year must be positive.
          Enter a year: [[1996]]
          1996 is a leap year.
      - transcript: |
          Enter a year: [[0]]
          The year must be positive.
          Enter a year: [[-44]]
          The year must be positive.
          Enter a year: [[2100]]
          2100 is not a leap year.
