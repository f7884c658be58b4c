# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: caesar
model: model     # validate holds this solution to the cases
programs:
  caesar:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - transcript: |
          Message: [[hello]]
          Shift: [[3]]
          Encrypted: khoor
      - transcript: |
          Message: [[Hello, World!]]
          Shift: [[5]]
          Encrypted: Mjqqt, Btwqi!
      - transcript: |
          Message: [[xyz XYZ]]
          Shift: [[3]]
          Encrypted: abc ABC
      - transcript: |
          Message: [[Meet me at 10 pm.]]
          Shift: [[13]]
          Encrypted: Zrrg zr ng 10 cz.
      - transcript: |
          Message: [[no change]]
          Shift: [[0]]
          Encrypted: no change
      - transcript: |
          Message: [[The quick brown fox]]
          Shift: [[29]]
          Encrypted: Wkh txlfn eurzq ira
