model: model
programs:
  prog:
    points: 100
    cases:
      - code: 'int a[] = {4, 19, 7, 12, 6}; print_range(a, 5);'
      - code: 'int a[] = {-8, -3, -15, -6}; print_range(a, 4);'
      - code: 'int a[] = {42}; print_range(a, 1); print_range(a, 0);'
      - code: 'int a[] = {5, 10, 15, 20, 25, 30}; print_count_between(a, 6, 10, 25);'
      - code: 'int a[] = {1, 2, 3}; print_count_between(a, 3, 7, 9);'
      - code: 'int a[] = {3, 8, 6, 9}; print_all_within(a, 4, 3, 9);'
      - code: 'int a[] = {3, 14, 6, 9}; print_all_within(a, 4, 1, 10);'
      - code: 'int a[] = {-2, 11, 5, 0, 7}; print_range(a, 5); print_count_between(a, 5, 0, 8); print_all_within(a, 5, 0, 20);'
