version: 1
name: reorder
model: model
programs:
  reorder:
    points: 100
    cases:
      - {input: ["stock.txt"], files: {stock.txt: "bolts 4\nnuts 25\nwashers 9\n"}}
      - {input: ["shop.txt"], files: {shop.txt: "pens 10\npaper 40\nink 0\ntape 11\n"}}
      - {input: ["full.txt"], files: {full.txt: "rice 30\nbeans 12\n"}}
      - {input: ["one.txt"], files: {one.txt: "soap 3"}}
      - {input: ["empty.txt"], files: {empty.txt: ""}}
      - {input: ["absent.txt"], files: {stock.txt: "bolts 4\n"}}
