# Expected: wrong.
programs:
  p:
    points: 100
    cases:
      - {transcript: "Number? [[3]]\nOdd. Again? [[n]]\n"}
      - {transcript: "Number? [[4]]\nEven. Again? [[n]]\n"}
