# What the wordings of students mean. `grade review` adds to this file, and you can change any `means`:
# `same` as the model's line, `wrong`, or `open` to be asked again. {1} and {2} are results, and {_} is another value.
version: 1
wordings:
- program: parity
  model: '{_} is odd'
  student: '{_} is krumm'
  means: same
- program: parity
  model: '{_} is even'
  student: '{_} is gerade'
  means: wrong
