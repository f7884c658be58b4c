# Expected: wrong.
programs:
  p:
    points: 100
    cases:
      - {transcript: "Number? [[3]]\nThat is 9. Again? [[n]]\n"}
      - {transcript: "Number? [[4]]\nThat is 16. Again? [[n]]\n"}
      - {transcript: "Number? [[5]]\nThat is 25. Again? [[n]]\n"}
