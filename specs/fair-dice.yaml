# yaml-language-server: $schema=../docs/spec.schema.json
# dice.c asks how many throws to make, and prints the sum of two fair dice for each, as "You rolled 7".
# It may get its random numbers any way it likes, so long as each run has others.
version: 1
name: fair-dice
title: Are the dice fair?
model: fair-dice/model
examples: fair-dice/examples

meaning:
  roll:
    says: ["rolled {sum}", "rolled a {sum}", "rolled an {sum}", "rolled {_} + {_} = {sum}"]

programs:
  dice:
    points: 10
    distributions:
      sum of two dice:
        value: roll.sum
        input: [200]
        runs: 100
        per_run: 200
        expected: {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}
