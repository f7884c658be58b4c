# yaml-language-server: $schema=../docs/spec.schema.json
version: 1
name: wager
title: The wagering game
reference: ../reference/wager.py
model: wager/model
examples: wager/examples

limits:
  cpu_seconds: 1
  output_kb: 64

deductions: {die: 25, seeding: 20, order: 10, rule: 15, money: 15, input: 20, report: 8, wrong: 15,
             contract: 10, memory: 10, format: 5}

meaning:
  roll:
    says: "{first} + {second} = {sum}"
  outcome:
    after: roll
    says:
      natural: [Natural]
      snake-eyes: [Snake eyes]
      craps: [Craps]
      point: ["point is {point}", "point is now {point}", "{point} is the point"]
      again: [No point, roll again]
      made: [Point made, made the point, made your point]
      seven-out: [Seven out, sevened out]
  payout:
    after: roll
    says:
      win: ["You win {amount}", "You won {amount}"]
      loss: ["You lose {amount}", "You lost {amount}"]
  total:
    after: roll
    says: ["Running total {total}", "total {total}", "total is {total}", "total is now {total}", "balance {total}"]
  closing:
    says:
      ahead: ["winnings of {amount}", "ahead by {amount}"]
      behind: ["losses of {amount}", "behind by {amount}"]
      even: [break even, broke even]

functions:
  rolldie:
    contract: rolldie takes no arguments. It draws 1 + rand()%8 until that is 6 or less, and returns it.
    calls:
      - {rand: [16], returns: 1}
      - {rand: [13], returns: 6}
      - {rand: [14, 15, 34], returns: 3}

programs:
  wager:
    points: 100
    requires: [rolldie]
    cases:
      - name: handout, seed 107
        transcript: |
          Enter seed value: [[107]]
          Your wager? [[10]]
          Player rolled 6 + 6 = 12 Craps!
          You lose $10.
          Running total: -10
          Play again? [[y]]
          Your wager? [[25]]
          Player rolled 5 + 5 = 10 The point is 10.
          Player rolled 6 + 4 = 10 Point made!
          You win $50.
          Running total: 40
          Play again? [[y]]
          Your wager? [[5]]
          Player rolled 1 + 1 = 2 Snake eyes!
          You lose $5.
          Running total: 35
          Play again? [[n]]
          You leave with winnings of $35.
      - name: handout, seed 100
        transcript: |
          Enter seed value: [[100]]
          Your wager? [[20]]
          Player rolled 1 + 6 = 7 Natural!
          You win $20.
          Running total: 20
          Play again? [[y]]
          Your wager? [[30]]
          Player rolled 5 + 1 = 6 The point is 6.
          Player rolled 2 + 6 = 8 No point.
          Player rolled 4 + 5 = 9 No point.
          Player rolled 5 + 6 = 11 No point.
          Player rolled 4 + 3 = 7 Seven out!
          You lose $30.
          Running total: -10
          Play again? [[n]]
          You leave with losses of $10.
