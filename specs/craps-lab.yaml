# yaml-language-server: $schema=../docs/spec.schema.json
version: 1
name: craps-lab
title: Craps lab
reference: ../reference/craps_lab.py
model: craps-lab/model
commands:
  streak: ../reference/streak.py
  search: ../reference/search/command.py

format: normal   # or strict, or free

limits:
  cpu_seconds: 1
  memory_mb: 256
  output_kb: 64

# What a marker can give with one key in `grade review`.
rubric:
  names: {points: -2, reason: The names do not say what they hold.}
  layout: {points: -2, reason: The indentation does not follow the braces.}
  repeated: {points: -3, reason: The same code stands in several places. Make it a function.}

# Percent of a program's points. A mistake copied into several programs is charged once.
deductions:
  die: 45
  seeding: 35
  rewrite: 60
  rule: 30
  loop: 30
  input: 30
  order: 20
  wrong: 30
  contract: 20
  memory: 20
  format: 10

meaning:
  roll:
    says: "{first} + {second} = {sum}"
  outcome:
    after: roll
    says:
      win: [Player wins, Player win, Player won, Player has won, You win, You won, You have won, You've won,
            House loses]
      loss: [House wins, House win, House won, House has won, The house wins, You lose, You lost, You have lost,
             You've lost, Player loses, Player lost]
      again: [roll again, rolls again, rolling again, throw again, reroll, re roll, keep rolling]

functions:
  rolldie:
    contract: rolldie takes no arguments. It draws 1 + rand()%8 until that is 6 or less, and returns it.
    calls:
      - {rand: [16], returns: 1}
      - {rand: [41], returns: 2}
      - {rand: [1000002], returns: 3}
      - {rand: [67], returns: 4}
      - {rand: [2147483644], returns: 5}
      - {rand: [13], returns: 6}
      - {rand: [14, 0], returns: 1}
      - {rand: [2147483647, 34], returns: 3}
      - {rand: [6, 7, 15, 14, 22, 23, 31, 30, 38, 39, 47, 46, 54, 55, 63, 62, 70, 71, 79, 78, 84], returns: 5}
  throwdice:
    contract: >-
      throwdice takes no arguments and throws two dice once. It returns 0 when the player wins,
      -1 when the house wins, and otherwise the sum.
    calls:
      - {rand: [16, 40], returns: -1, meaning: the dice are 1 and 1}
      - {rand: [16, 41], returns: -1, meaning: the dice are 1 and 2}
      - {rand: [17, 40], returns: -1, meaning: the dice are 2 and 1}
      - {rand: [17, 41], returns: 4, meaning: the dice are 2 and 2}
      - {rand: [16, 43], returns: 5, meaning: the dice are 1 and 4}
      - {rand: [20, 40], returns: 6, meaning: the dice are 5 and 1}
      - {rand: [18, 43], returns: 0, meaning: the dice are 3 and 4}
      - {rand: [21, 40], returns: 0, meaning: the dice are 6 and 1}
      - {rand: [19, 43], returns: 8, meaning: the dice are 4 and 4}
      - {rand: [18, 45], returns: 9, meaning: the dice are 3 and 6}
      - {rand: [21, 43], returns: 10, meaning: the dice are 6 and 4}
      - {rand: [20, 45], returns: 0, meaning: the dice are 5 and 6}
      - {rand: [21, 44], returns: 0, meaning: the dice are 6 and 5}
      - {rand: [21, 45], returns: -1, meaning: the dice are 6 and 6}

programs:
  roll:
    points: 30
    also_named: [rolldie.c]
    requires: [rolldie]
    cases:
      - name: handout, seed 7
        transcript: |
          Enter seed value: [[7]]
          Player rolled 6 + 4 = 10
          Player rolled 4 + 6 = 10
          Player rolled 4 + 3 = 7
          Player rolled 2 + 1 = 3
          Player rolled 2 + 4 = 6
      - name: handout, seed 20
        transcript: |
          Enter seed value: [[20]]
          Player rolled 3 + 2 = 5
          Player rolled 1 + 6 = 7
          Player rolled 2 + 1 = 3
          Player rolled 2 + 5 = 7
          Player rolled 2 + 1 = 3

  craps:
    points: 40
    requires: [rolldie, throwdice]
    cases:
      - name: handout, seed 10
        transcript: |
          Enter seed value: [[10]]
          Player rolled 1 + 6 = 7 Player wins!
      - name: handout, seed 13
        transcript: |
          Enter seed value: [[13]]
          Player rolled 3 + 6 = 9 roll again
          Player rolled 5 + 1 = 6 roll again
          Player rolled 1 + 4 = 5 roll again
          Player rolled 2 + 4 = 6 roll again
          Player rolled 4 + 4 = 8 roll again
          Player rolled 4 + 6 = 10 roll again
          Player rolled 1 + 1 = 2 House wins!
      - name: handout, seed 1984
        transcript: |
          Enter seed value: [[1984]]
          Player rolled 6 + 2 = 8 roll again
          Player rolled 6 + 5 = 11 Player wins!

  realcraps:
    points: 30
    requires: [rolldie]
    cases:
      - name: handout, seed 107
        transcript: |
          Enter seed value: [[107]]
          Player rolled 6 + 6 = 12 House wins!
          Play again? [[y]]
          Player rolled 5 + 5 = 10 roll again
          Player rolled 6 + 4 = 10 Player wins!
          Play again? [[y]]
          Player rolled 1 + 1 = 2 House wins!
          Play again? [[y]]
          Player rolled 3 + 2 = 5 roll again
          Player rolled 6 + 5 = 11 roll again
          Player rolled 4 + 2 = 6 roll again
          Player rolled 3 + 3 = 6 roll again
          Player rolled 3 + 4 = 7 House wins!
          Play again? [[n]]
      - name: handout, seed 100
        transcript: |
          Enter seed value: [[100]]
          Player rolled 1 + 6 = 7 Player wins!
          Play again? [[y]]
          Player rolled 5 + 1 = 6 roll again
          Player rolled 2 + 6 = 8 roll again
          Player rolled 4 + 5 = 9 roll again
          Player rolled 5 + 6 = 11 roll again
          Player rolled 4 + 3 = 7 House wins!
          Play again? [[y]]
          Player rolled 6 + 5 = 11 Player wins!
          Play again? [[y]]
          Player rolled 3 + 6 = 9 roll again
          Player rolled 5 + 3 = 8 roll again
          Player rolled 6 + 4 = 10 roll again
          Player rolled 2 + 4 = 6 roll again
          Player rolled 5 + 5 = 10 roll again
          Player rolled 2 + 6 = 8 roll again
          Player rolled 1 + 2 = 3 roll again
          Player rolled 5 + 3 = 8 roll again
          Player rolled 1 + 2 = 3 roll again
          Player rolled 6 + 5 = 11 roll again
          Player rolled 6 + 3 = 9 Player wins!
          Play again? [[n]]
      - name: three wins in a row
        input: [9, y, y, y, n]

bonus:
  program: realcraps
  points: 0
  known:
    - {seed: 9, count: 3}
