#include <cstring>
#include <iostream>
#include <stdexcept>
using namespace std;

class IntStack {
 public:
  IntStack() : mem(nullptr), n(0), reserved(0) {}

  IntStack(int capacity) : mem(nullptr), n(0), reserved(0) { reserve(capacity); }

  IntStack(const IntStack& o) : mem(nullptr), n(0), reserved(0) {
    reserve(o.n);
    for (int i = 0; i != o.n; i++) mem[n++] = o.mem[i];
  }

  ~IntStack() {
    if (mem != nullptr) delete[] mem;
  }

  // one function does both kinds of push
  void push(int value, int times = 1) {
    reserve(n + times);
    for (int i = 0; i < times; i++) mem[n + i] = value;
    n += times;
  }

  int pop() {
    if (n == 0) throw out_of_range("pop: empty");
    n--;
    return mem[n];
  }

  void pop(int k) { n -= (k > n) ? n : k; }

  const int& top() const {
    if (n == 0) throw out_of_range("top: empty");
    return mem[n - 1];
  }

  int size() const { return n; }
  bool empty() const { return n == 0; }

 private:
  void reserve(int needed) {
    if (needed <= reserved) return;
    int* block = new int[needed];
    if (n > 0) memcpy(block, mem, n * sizeof(int));
    delete[] mem;
    mem = block;
    reserved = needed;
  }

  int* mem;
  int n, reserved;
};
