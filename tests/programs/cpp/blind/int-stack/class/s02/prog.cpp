#include <stdexcept>

class IntStack {
  int* items;
  int count;
  int space;

  void expand() {
    int* wider = new int[space * 2];
    for (int k = 0; k < count; k++) {
      wider[k] = items[k];
    }
    items = wider;
    space = space * 2;
  }

public:
  IntStack() {
    items = new int[8];
    count = 0;
    space = 8;
  }
  IntStack(int capacity) {
    items = new int[capacity];
    count = 0;
    space = capacity;
  }
  IntStack(const IntStack& src) {
    items = new int[src.space];
    count = src.count;
    space = src.space;
    for (int k = 0; k < count; k++) {
      items[k] = src.items[k];
    }
  }
  ~IntStack() {
    delete[] items;
  }

  bool empty() const { return count == 0; }
  int size() const { return count; }

  int top() const {
    if (count == 0) {
      throw std::out_of_range("top");
    }
    return items[count - 1];
  }
  void push(int v) {
    if (count == space) {
      expand();
    }
    items[count] = v;
    count++;
  }
  void push(int v, int times) {
    for (int k = 1; k <= times; k++) {
      push(v);
    }
  }
  int pop() {
    if (count == 0) {
      throw std::out_of_range("pop");
    }
    count--;
    return items[count];
  }
  void pop(int n) {
    count -= n;
    if (count < 0) {
      count = 0;
    }
  }
};
