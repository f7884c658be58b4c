"""The default meaning: what changes with the input in the model's output is a result, and the rest is wording.

Both sides are learned from all their runs together, and each screen is then reduced to its results.

1. `vocabulary.py` finds the words that a program has of its own. Any other word is data, like a number.
2. `pieces.py` cuts a screen into *values* (numbers, data, bars), *phrases* (own words) and *rows* (of a picture).
   Values that stand in the same place, whatever the run, share a *slot*.
3. `model.py` finds which of the model's phrases are results, and `slots.py` which slots say nothing new.
4. `translation.py` finds which of the student's phrases stand for the model's.
5. `learning.py` tries which of the idle slots to leave out, and `reading.py` gives the facts that remain.
6. `second_look.py` asks whether output that is still wrong may only have been misread.

A slot or a phrase is left out everywhere or nowhere. So one line too many in a list is never taken for a remark.
"""
