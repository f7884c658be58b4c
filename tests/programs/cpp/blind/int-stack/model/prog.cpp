#include <iostream>
#include <stdexcept>

class IntStack {
public:
    IntStack() : IntStack(4) {}
    explicit IntStack(int capacity) : data_(new int[capacity]), size_(0), capacity_(capacity) {}
    IntStack(const IntStack& other) : IntStack(other.capacity_) {
        for (int i = 0; i < other.size_; i++) push(other.data_[i]);
    }
    ~IntStack() { delete[] data_; }

    void push(int value) {
        if (size_ == capacity_) grow();
        data_[size_++] = value;
    }
    void push(int value, int times) {
        for (int i = 0; i < times; i++) push(value);
    }
    int pop() {
        int value = top();
        size_--;
        return value;
    }
    void pop(int n) {
        size_ = n < size_ ? size_ - n : 0;
    }
    int top() const {
        if (empty()) throw std::out_of_range("empty stack");
        return data_[size_ - 1];
    }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }

private:
    void grow() {
        capacity_ = 2 * capacity_ + 1;
        int* larger = new int[capacity_];
        for (int i = 0; i < size_; i++) larger[i] = data_[i];
        delete[] data_;
        data_ = larger;
    }

    int* data_;
    int size_;
    int capacity_;
};
