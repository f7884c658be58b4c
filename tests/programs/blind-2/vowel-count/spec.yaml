model: model
programs:
  prog:
    points: 100
    cases:
      - stdin: "hello world\n"
      - stdin: "An Eerie Audio Queue\n"
      - stdin: "rhythm 123!\n"
      - stdin: "banana boat\nis out\nof the DOCK.\n"
      - stdin: ""
      - stdin: "idea\n"
      - stdin: "banana\n"
