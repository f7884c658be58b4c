version: 1
name: caesar
model: model
programs:
  caesar:
    points: 100
    cases:
      - input: ["hello", "3"]
      - input: ["Attack at Dawn!", "5"]
      - input: ["xyz XYZ abc", "4"]
      - input: ["Room 101, floor 7", "0"]
      - input: ["Lazy zebras jump over the Old fence", "55"]
