// IntStack using nodes - Perpetua Glimmersnout
#include <cstddef>
#include <stdexcept>

class IntStack {
    struct Plate {
        int number;
        Plate* below;
    };

    Plate* upper = nullptr;
    std::size_t height = 0;

    static Plate* clone(const Plate* p) {
        if (!p) return nullptr;
        return new Plate{p->number, clone(p->below)};
    }

public:
    IntStack() {}
    IntStack(int) {}
    IntStack(const IntStack& that) : upper(clone(that.upper)), height(that.height) {}
    ~IntStack() {
        while (upper) pop();
    }

    void push(const int& number) {
        upper = new Plate{number, upper};
        ++height;
    }

    void push(const int& number, int times) {
        for (int t = 0; t < times; ++t) push(number);
    }

    int pop() {
        int number = top();
        Plate* used = upper;
        upper = upper->below;
        delete used;
        --height;
        return number;
    }

    void pop(int n) {
        while (n-- > 0 && upper) pop();
    }

    int top() const {
        if (!upper) throw std::out_of_range("IntStack is empty");
        return upper->number;
    }

    std::size_t size() const { return height; }

    bool empty() const { return upper == nullptr; }
};
