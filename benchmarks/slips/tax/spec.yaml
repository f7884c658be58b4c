version: 1
name: tax
model: model
programs:
  tax:
    points: 100
    cases:
      - input: ["8000"]
      - input: ["25000"]
      - input: ["40000"]
      - input: ["65500"]
      - input: ["120000"]
      - input: ["-50"]
