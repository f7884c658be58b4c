# Functions with no main. strings/README.md is the task.
version: 1
name: strings
title: Strings and arrays
model: strings/model
examples: strings/examples
programs:
  strings:
    points: 100
    constraints:
      recursive: [largest]
      globals: none
      banned: [strlen, goto]
    cases:
      - name: count_words, three words
        points: 3
        code: |
          printf("%d\n", count_words("one two three"));
      - name: count_words, no text
        points: 3
        code: |
          printf("%d\n", count_words(""));
      - name: count_words, runs of spaces
        points: 3
        code: |
          printf("%d\n", count_words("  far   apart "));
      - name: count_words, only spaces
        points: 3
        hidden: true
        code: |
          printf("%d\n", count_words("   "));
      - name: count_words, short words
        points: 3
        hidden: true
        code: |
          printf("%d\n", count_words("a b, c 4 e"));
      - name: reverse, odd length
        points: 3
        code: |
          char text[] = "Hello";
          reverse(text);
          printf("[%s]\n", text);
      - name: reverse, even length
        points: 3
        code: |
          char text[] = "ab cd!";
          reverse(text);
          printf("[%s]\n", text);
      - name: reverse, no text
        points: 3
        code: |
          char text[] = "";
          reverse(text);
          printf("[%s]\n", text);
      - name: reverse, one letter
        points: 3
        hidden: true
        code: |
          char text[] = "x";
          reverse(text);
          printf("[%s]\n", text);
      - name: reverse, a sentence
        points: 3
        hidden: true
        code: |
          char text[] = "Step on no cats today";
          reverse(text);
          printf("[%s]\n", text);
      - name: capitalise, two words
        points: 3
        code: |
          char text[] = "good morning";
          capitalise(text);
          printf("[%s]\n", text);
      - name: capitalise, capitals stay
        points: 3
        code: |
          char text[] = "mcDonald and NASA";
          capitalise(text);
          printf("[%s]\n", text);
      - name: capitalise, no text
        points: 3
        code: |
          char text[] = "";
          capitalise(text);
          printf("[%s]\n", text);
      - name: capitalise, runs of spaces
        points: 3
        hidden: true
        code: |
          char text[] = " a  zoo ";
          capitalise(text);
          printf("[%s]\n", text);
      - name: capitalise, other characters
        points: 3
        hidden: true
        code: |
          char text[] = "3rd {x} o'clock well-known";
          capitalise(text);
          printf("[%s]\n", text);
      - name: mean, a whole number
        points: 3
        code: |
          int values[] = {2, 4, 6};
          printf("%.2f\n", mean(values, 3));
      - name: mean, a fraction
        points: 3
        code: |
          int values[] = {1, 2};
          printf("%.2f\n", mean(values, 2));
      - name: mean, one value
        points: 3
        code: |
          int values[] = {7};
          printf("%.2f\n", mean(values, 1));
      - name: mean, negative values
        points: 3
        hidden: true
        code: |
          int values[] = {-5, -2, -4};
          printf("%.2f\n", mean(values, 3));
      - name: mean, many values
        points: 3
        hidden: true
        code: |
          int values[] = {1000, 3, -20, 999, 0, 12, 8};
          printf("%.2f\n", mean(values, 7));
      - name: remove_all, one to remove
        points: 4
        code: |
          int values[] = {4, 7, 5};
          int kept = remove_all(values, 3, 7);
          printf("%d left:", kept);
          for (int i = 0; i < kept; i++) printf(" %d", values[i]);
      - name: remove_all, neighbours
        points: 4
        code: |
          int values[] = {1, 3, 3, 2};
          int kept = remove_all(values, 4, 3);
          printf("%d left:", kept);
          for (int i = 0; i < kept; i++) printf(" %d", values[i]);
      - name: remove_all, none to remove
        points: 4
        code: |
          int values[] = {8, 9};
          int kept = remove_all(values, 2, 1);
          printf("%d left:", kept);
          for (int i = 0; i < kept; i++) printf(" %d", values[i]);
      - name: remove_all, all to remove
        points: 4
        hidden: true
        code: |
          int values[] = {6, 6, 6};
          int kept = remove_all(values, 3, 6);
          printf("%d left:", kept);
          for (int i = 0; i < kept; i++) printf(" %d", values[i]);
      - name: remove_all, at both ends
        points: 4
        hidden: true
        code: |
          int values[] = {0, 5, -1, 0, 2, 0};
          int kept = remove_all(values, 6, 0);
          printf("%d left:", kept);
          for (int i = 0; i < kept; i++) printf(" %d", values[i]);
      - name: largest, in the middle
        points: 4
        code: |
          int values[] = {3, 1, 9, 4, 2};
          printf("%d\n", largest(values, 5));
      - name: largest, one value
        points: 4
        code: |
          int values[] = {5};
          printf("%d\n", largest(values, 1));
      - name: largest, negative values
        points: 4
        code: |
          int values[] = {-8, -3, -6};
          printf("%d\n", largest(values, 3));
      - name: largest, the first
        points: 4
        hidden: true
        code: |
          int values[] = {12, 11, 0, 7};
          printf("%d\n", largest(values, 4));
      - name: largest, the last
        points: 4
        hidden: true
        code: |
          int values[] = {1, 6, 2, 6, 3, 5, 4, 4, 20};
          printf("%d\n", largest(values, 9));
