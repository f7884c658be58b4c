# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: calendar
model: model     # it supplies the rest of a case that gives only its input
programs:
  calendar:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - transcript: |
          Days in the month: [[31]]
          Starting weekday (1=Sun, 7=Sat): [[1]]

           Su Mo Tu We Th Fr Sa
            1  2  3  4  5  6  7
            8  9 10 11 12 13 14
           15 16 17 18 19 20 21
           22 23 24 25 26 27 28
           29 30 31
      - transcript: |
          Days in the month: [[30]]
          Starting weekday (1=Sun, 7=Sat): [[4]]

           Su Mo Tu We Th Fr Sa
                     1  2  3  4
            5  6  7  8  9 10 11
           12 13 14 15 16 17 18
           19 20 21 22 23 24 25
           26 27 28 29 30
      - transcript: |
          Days in the month: [[28]]
          Starting weekday (1=Sun, 7=Sat): [[1]]

           Su Mo Tu We Th Fr Sa
            1  2  3  4  5  6  7
            8  9 10 11 12 13 14
           15 16 17 18 19 20 21
           22 23 24 25 26 27 28
      - transcript: |
          Days in the month: [[31]]
          Starting weekday (1=Sun, 7=Sat): [[7]]

           Su Mo Tu We Th Fr Sa
                              1
            2  3  4  5  6  7  8
            9 10 11 12 13 14 15
           16 17 18 19 20 21 22
           23 24 25 26 27 28 29
           30 31
      - transcript: |
          Days in the month: [[29]]
          Starting weekday (1=Sun, 7=Sat): [[5]]

           Su Mo Tu We Th Fr Sa
                        1  2  3
            4  5  6  7  8  9 10
           11 12 13 14 15 16 17
           18 19 20 21 22 23 24
           25 26 27 28 29
      - transcript: |
          Days in the month: [[30]]
          Starting weekday (1=Sun, 7=Sat): [[7]]

           Su Mo Tu We Th Fr Sa
                              1
            2  3  4  5  6  7  8
            9 10 11 12 13 14 15
           16 17 18 19 20 21 22
           23 24 25 26 27 28 29
           30
