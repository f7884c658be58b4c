# Handout: keep whole numbers in a linked list or growing array made with new and delete. Read commands
# to the end of input: "add N" appends, "remove N" removes the first N or prints "N not found",
# "print" prints "List: ..." or "List is empty". At the end print "Size: K" and free everything.
model: model
programs:
  prog:
    points: 100
    sources: [prog.cpp]
    leaks: fault
    cases:
      - stdin: "add 3\nadd 1\nadd 4\nprint\n"
      - stdin: "add 10\nadd 20\nadd 30\nremove 20\nprint\n"
      - stdin: "add 5\nadd 6\nadd 7\nremove 5\nprint\nremove 7\nadd 8\nprint\n"
      - stdin: "print\nremove 9\n"
      - stdin: "add 2\nadd 9\nadd 2\nadd -4\nadd 2\nremove 2\nprint\nremove 11\nprint\n"
      - stdin: "add 42\nremove 42\nprint\nadd 0\nprint\n"
      - stdin: "add 11\nadd 12\nadd 13\nadd 14\nadd 15\nadd 16\nadd 17\nadd 18\nremove 13\nprint\nadd 19\nadd 20\nadd 21\nprint\n"
      - stdin: ""
