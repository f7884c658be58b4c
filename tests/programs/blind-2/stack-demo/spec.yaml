model: model
programs:
  prog:
    points: 100
    cases:
      - code: 'push(5); push(8); push(13); show();'
      - code: 'push(7); push(-2); pop(); peek(); show();'
      - code: 'pop();'
      - code: 'peek(); show();'
      - code: 'push(10); push(20); push(30); push(40); push(50); show();'
      - code: 'push(6); push(9); pop(); pop(); pop(); push(11); peek();'
