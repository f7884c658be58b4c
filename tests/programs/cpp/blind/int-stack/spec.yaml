# Handout: class IntStack, with its methods defined inside the class, keeps ints in memory from new.
# IntStack(), IntStack(capacity), a copy constructor and a destructor; push(value), push(value, times),
# pop() returns the top, pop(n) drops up to n values; top(), size() and empty() are const.
# The stack grows when full. pop() and top() throw std::out_of_range on an empty stack.
model: model
programs:
  prog:
    points: 100
    sources: [prog.cpp]
    leaks: fault
    cases:
      - name: a new stack
        code: |
          IntStack s;
          std::cout << s.size() << " " << s.empty() << "\n";
      - name: push and pop
        code: |
          IntStack s;
          s.push(4);
          s.push(-7);
          s.push(9);
          std::cout << s.top() << " " << s.size() << "\n";
          for (int i = 0; i < 3; i++) std::cout << s.pop() << "\n";
          std::cout << s.empty() << "\n";
      - name: growing
        code: |
          IntStack s(2);
          for (int i = 1; i <= 12; i++) s.push(i * i);
          std::cout << s.size() << ":";
          for (int i = 0; i < 12; i++) std::cout << " " << s.pop();
          std::cout << "\n";
      - name: pushing several
        code: |
          IntStack s;
          s.push(8, 3);
          std::cout << s.size() << " " << s.top() << "\n";
          s.push(5, 0);
          std::cout << s.size() << " " << s.top() << "\n";
      - name: dropping several
        code: |
          IntStack s(10);
          for (int i = 1; i <= 6; i++) s.push(10 * i);
          s.pop(4);
          std::cout << s.size() << " " << s.top() << "\n";
          s.pop(5);
          std::cout << s.size() << " " << s.empty() << "\n";
      - name: a copy is independent
        code: |
          IntStack a;
          a.push(1);
          a.push(2);
          IntStack b(a);
          b.pop();
          b.push(99);
          std::cout << a.top() << " " << b.top() << " " << a.size() << " " << b.size() << "\n";
      - name: an empty stack throws
        code: |
          IntStack s;
          try { s.pop(); std::cout << "pop returned\n"; } catch (const std::out_of_range&) { std::cout << "pop threw\n"; }
          try { s.top(); std::cout << "top returned\n"; } catch (const std::out_of_range&) { std::cout << "top threw\n"; }
          std::cout << s.size() << "\n";
      - name: through a constant reference
        code: |
          IntStack s(1);
          s.push(17);
          const IntStack& view = s;
          std::cout << view.top() << " " << view.size() << " " << view.empty() << "\n";
