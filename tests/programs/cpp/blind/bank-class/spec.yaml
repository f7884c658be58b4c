# Handout: class Account in Account.h and Account.cpp. Ask for the owner (a whole line) and the opening
# balance, then take commands until q. An amount must be above 0; a withdrawal may empty the account but
# not overdraw it. Only accepted deposits and withdrawals count as transactions.
model: model
programs:
  prog:
    points: 100
    sources: [main.cpp, Account.cpp, Account.h]
    cases:
      - input: ["Zorbo", "100", "d", "50", "q"]
      - input: ["Mimsy Borogove", "250.75", "w", "100.25", "b", "q"]
      - input: ["Quillon", "20", "w", "35", "b", "q"]
      - input: ["Fenna Dapplewick", "80", "w", "80", "b", "q"]
      - input: ["Brindle", "10", "d", "-5", "w", "0", "d", "2.5", "q"]
      - input: ["Nimbo", "0", "q"]
      - input: ["Ottoline Snarkle", "1200", "x", "d", "300.5", "w", "2000", "w", "45.25", "d", "10", "b", "q"]
