students:
  cyd: {score: 50, comment: "Très bien: see me."}
  dee: {excused: true}
