# After each change, run `grade validate` on this file. `grade schema` describes every key.
version: 1
name: stack
model: model     # it supplies the rest of a case that gives only its input
programs:
  stack:
    points: 100
    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students
      - stdin: |
          push 1
          push 2
          push 3
          top
          pop
          size
        transcript: |
          Top: 3
          Popped 3
          Size: 2
      - stdin: |
          pop
          top
          size
        transcript: |
          Error: stack is empty
          Error: stack is empty
          Size: 0
      - stdin: |
          push 10
          push 20
          push 30
          push 40
          push 50
          push 60
          size
          top
        transcript: |
          Error: stack is full
          Size: 5
          Top: 50
      - stdin: |
          push 7
          pop
          pop
          push -1
          top
          size
        transcript: |
          Popped 7
          Error: stack is empty
          Top: -1
          Size: 1
      - stdin: |
          push 4
          peek
          clear
          size
        transcript: |
          Error: unknown command
          Error: unknown command
          Size: 1
      - stdin: |
          push 5
          push 8
          pop
          push 9
          pop
          pop
        transcript: |
          Popped 8
          Popped 9
          Popped 5
