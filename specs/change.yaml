# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: change
title: Making change
model: change/model # it supplies the rest of a case that gives only its input
programs:
  change:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - transcript: |
          Amount in cents: [[87]]
          Quarters: 3, dimes: 1, nickels: 0, pennies: 2
      - transcript: |
          Amount in cents: [[0]]
          Quarters: 0, dimes: 0, nickels: 0, pennies: 0
      - transcript: |
          Amount in cents: [[30]]
          Quarters: 1, dimes: 0, nickels: 1, pennies: 0
      - transcript: |
          Amount in cents: [[99]]
          Quarters: 3, dimes: 2, nickels: 0, pennies: 4
