# A project in several files. linked-list/README.md is the task.
version: 1
name: linked-list
title: A sorted linked list
model: linked-list/model
examples: linked-list/examples
programs:
  list:
    points: 100
    sources: [list.h, "*.c"]        # code sees what the first source declares
    supplied: [linked-list/list.h]  # it stands in if the student has no list.h
    leaks: fault
    cases:
      - stdin: |
          add 5
          add 3
          print
          remove 5
          length
      - stdin: |
          print
          length
          remove 1
          print
      - stdin: |
          add 20
          add -4
          add 20
          add 7
          length
          remove 20
          print
          remove -4
          print
      - hidden: true
        stdin: |
          add 1
          remove 1
          print
          add 0
          add 300
          add 12
          remove 13
          print
          length
      - name: insert at the front, the end and between
        code: |
          Node *list = list_insert(NULL, 4);
          list = list_insert(list, 1);
          list = list_insert(list, 9);
          list = list_insert(list, 6);
          for (Node *at = list; at; at = at->next) printf("%d ", at->value);
          list_free(list);
      - name: insert an equal value
        code: |
          Node *list = list_insert(list_insert(NULL, 2), 2);
          printf("%d nodes\n", list_length(list));
          list_free(list);
      - name: remove the last node
        code: |
          Node *list = list_insert(list_insert(list_insert(NULL, 3), 2), 1);
          list = list_remove(list, 3);
          list_print(list);
          list_free(list);
      - name: reverse three nodes
        code: |
          Node *list = list_insert(list_insert(list_insert(NULL, 3), 2), 1);
          list = list_reverse(list);
          for (Node *at = list; at; at = at->next) printf("%d ", at->value);
          list_free(list);
      - name: reverse an empty list
        code: |
          puts(list_reverse(NULL) == NULL ? "empty" : "not empty");
      - name: remove from a list that is not sorted
        hidden: true
        code: |
          Node *list = NULL;
          for (int value = 1; value <= 5; value++) list = list_insert(list, value);
          list = list_remove(list_reverse(list), 2);
          list_print(list);
          list_free(list);
      - name: reverse one node
        hidden: true
        code: |
          Node *list = list_reverse(list_insert(NULL, 8));
          list_print(list);
          list_free(list);
