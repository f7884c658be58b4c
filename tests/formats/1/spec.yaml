version: 1
name: stored
title: A stored spec
format: normal
limits: {cpu_seconds: 1, memory_mb: 64, output_kb: 16}
hidden: {secret: invented, count: 2, show: input}
deductions: {wrong: 30, format: 5}
meaning:
  roll: {says: "rolled {face}"}
  outcome: {after: roll, says: {win: [You win], loss: [You lose]}}
functions:
  die: {contract: die returns 1 to 6., calls: [{rand: [0], args: [6], returns: 1, meaning: rand gives 0}]}
programs:
  game:
    points: 10
    sources: [game.c, die.c]
    also_named: [main.c]
    flags: [-Wextra]
    requires: [die]
    cases:
      - name: a dialogue
        transcript: |
          Seed? [[010]]
          You rolled 6. You win!
    distributions:
      face: {value: roll.face, input: ["{random}"], runs: 50, per_run: 1, expected: {1: 1, 2: 1}}
  copy:
    points: 5
    piped: true
    scratch: true
    meaning: numbers
    tolerance: 0.5
    cases:
      - {stdin: "1.0", args: [-v], files: {in.txt: a}, writes: {out.txt: a}, exit_status: 0, hidden: true, transcript: "1.0"}
