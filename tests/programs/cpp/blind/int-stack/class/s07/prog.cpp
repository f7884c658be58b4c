#include <iostream>
#include <stdexcept>
#include <cassert>

const int DEFAULT_CAPACITY = 4;

class IntStack {
   public:
      IntStack() { setUp(DEFAULT_CAPACITY); }
      IntStack(int capacity) { setUp(capacity); }
      IntStack(const IntStack& source) {
         setUp(source.capacity);
         takeFrom(source);
      }
      IntStack& operator=(const IntStack& source) {
         if (this != &source) {
            stored = 0;
            takeFrom(source);
         }
         return *this;
      }
      ~IntStack() { delete[] elements; }

      void push(int element) {
         if (stored == capacity) {
            int keep = stored;
            int* before = elements;
            setUp(capacity * 2 + 2);
            while (stored < keep) {
               elements[stored] = before[stored];
               ++stored;
            }
            delete[] before;
         }
         elements[stored] = element;
         ++stored;
      }
      void push(int element, int times) {
         if (times <= 0) return;
         push(element);
         push(element, times - 1);
      }
      int pop() {
         int result = this->top();
         pop(1);
         return result;
      }
      void pop(int n) {
         if (n < stored) stored -= n;
         else stored = 0;
      }
      int top() const {
         if (stored == 0) throw std::out_of_range("no elements");
         return *(elements + stored - 1);
      }
      int size() const { return stored; }
      bool empty() const { return !stored; }

   private:
      int* elements;
      int stored;
      int capacity;

      void setUp(int capacity) {
         this->capacity = capacity;
         stored = 0;
         elements = new int[capacity];
      }
      void takeFrom(const IntStack& source) {
         for (int i = 0; i < source.stored; ++i) push(source.elements[i]);
      }
};

int main() {
   IntStack one;
   one.push(3, 6);
   IntStack two;
   two = one;
   assert(two.size() == 6);
   std::cout << "all tests passed" << std::endl;
   return 0;
}
