#include <iostream>
#include <stdexcept>
using std::cout;
using std::out_of_range;

struct StackNode {
    int info;
    StackNode* under;
};

class IntStack {
private:
    StackNode* peak;

public:
    IntStack() { peak = NULL; }

    IntStack(int capacity) { peak = NULL; }

    IntStack(const IntStack& from) {
        peak = NULL;
        StackNode* bottom = NULL;
        for (StackNode* n = from.peak; n != NULL; n = n->under) {
            StackNode* made = new StackNode;
            made->info = n->info;
            made->under = NULL;
            if (bottom == NULL) peak = made;
            else bottom->under = made;
            bottom = made;
        }
    }

    ~IntStack() { pop(size()); }

    void push(int info) {
        StackNode* made = new StackNode;
        made->info = info;
        made->under = peak;
        peak = made;
    }

    void push(int info, int times) {
        for (int c = 0; c <= times; c++) {
            push(info);
        }
    }

    int pop() {
        if (peak == NULL) throw out_of_range("underflow");
        StackNode* n = peak;
        int info = n->info;
        peak = n->under;
        delete n;
        return info;
    }

    void pop(int n) {
        for (int c = 0; c < n; c++) {
            if (peak == NULL) break;
            pop();
        }
    }

    int top() const {
        if (peak == NULL) throw out_of_range("underflow");
        return peak->info;
    }

    int size() const {
        int c = 0;
        for (StackNode* n = peak; n != NULL; n = n->under) c++;
        return c;
    }

    bool empty() const { return peak == NULL; }
};

int main() {
    IntStack demo;
    demo.push(2);
    demo.push(7, 2);
    cout << demo.top() << "\n";
    return 0;
}
