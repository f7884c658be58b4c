#include <iostream>
#include <stdexcept>
using namespace std;

class IntStack {
public:
	IntStack() {
		cap = 5;
		len = 0;
		vals = new int[cap];
	}
	IntStack(int c) {
		cap = c;
		len = 0;
		vals = new int[cap];
	}
	IntStack(const IntStack& original) {
		cap = original.cap;
		len = original.len;
		vals = original.vals;
	}
	~IntStack() {
		delete[] vals;
		vals = nullptr;
	}
	void push(int x) {
		if (len >= cap) {
			int* previous = vals;
			cap *= 2;
			vals = new int[cap];
			for (int i = 0; i < len; i++)
				vals[i] = previous[i];
			delete[] previous;
		}
		vals[len++] = x;
	}
	void push(int x, int repeat) {
		for (; repeat > 0; repeat--)
			push(x);
	}
	int pop() {
		check();
		return vals[--len];
	}
	void pop(int n) {
		if (n > len)
			n = len;
		len = len - n;
	}
	int top() const {
		check();
		return vals[len - 1];
	}
	int size() const {
		return len;
	}
	bool empty() const {
		return len < 1;
	}
private:
	void check() const {
		if (len == 0)
			throw out_of_range("nothing on the stack");
	}
	int cap;
	int len;
	int* vals;
};

int main() {
	IntStack st(3);
	st.push(1, 5);
	st.pop(2);
	cout << "size is " << st.size() << endl;
}
