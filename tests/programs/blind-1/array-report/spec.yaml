model: model
programs:
  prog:
    points: 100
    cases:
      - {"code": "int a[] = {4, 9, 2, 7}; print_array(a, 4); report(a, 4);"}
      - {"code": "int a[] = {1, 3, 8, 12, 20}; print_array(a, 5); report(a, 5);"}
      - {"code": "int a[] = {-5, -2, -11}; report(a, 3);"}
      - {"code": "int a[] = {6}; print_array(a, 1); report(a, 1);"}
      - {"code": "int a[] = {0}; report(a, 0);"}
      - {"code": "int a[] = {-3, 2, 2, 10}; report(a, 4);"}
      - {"code": "int a[] = {10, -20, 30}; print_array(a, 3);"}
