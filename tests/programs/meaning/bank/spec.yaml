# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: bank
model: model     # validate holds this solution to the cases
programs:
  bank:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - transcript: |
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[3]]
          Balance: $100.00
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[4]]
          Goodbye!
      - transcript: |
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[1]]
          Amount: [[50.25]]
          New balance: $150.25
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[3]]
          Balance: $150.25
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[4]]
          Goodbye!
      - transcript: |
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[2]]
          Amount: [[30]]
          New balance: $70.00
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[2]]
          Amount: [[20.5]]
          New balance: $49.50
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[3]]
          Balance: $49.50
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[4]]
          Goodbye!
      - transcript: |
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[2]]
          Amount: [[500]]
          Error: insufficient funds
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[3]]
          Balance: $100.00
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[4]]
          Goodbye!
      - transcript: |
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[2]]
          Amount: [[100]]
          New balance: $0.00
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[3]]
          Balance: $0.00
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[4]]
          Goodbye!
      - transcript: |
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[7]]
          Error: invalid choice
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[1]]
          Amount: [[10]]
          New balance: $110.00
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[2]]
          Amount: [[200]]
          Error: insufficient funds
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[2]]
          Amount: [[60]]
          New balance: $50.00
          1) Deposit  2) Withdraw  3) Balance  4) Quit
          Choice: [[4]]
          Goodbye!
