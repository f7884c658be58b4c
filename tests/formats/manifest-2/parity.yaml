
name: parity
title: Odd or even
model: model
late: {due: 2026-03-02 23:59, grace: 15 minutes, per_day: 10, cap: 30}
rubric:
  names: {points: -3, reason: Names do not say what they hold.}
  layout: {points: -2, reason: The indentation does not follow the braces.}
  tidy: {points: 1.5, reason: Very tidy.}
programs:
  parity:
    points: 100
    cases: [{input: [4]}, {input: [7]}, {input: [10]}, {input: [13]}, {input: [0]}, {input: [91]}]
