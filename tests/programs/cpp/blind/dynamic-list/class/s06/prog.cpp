#include <iostream>
#include <string>

class IntArray {
public:
    IntArray() : buf(new int[2]()), len(0), limit(2) {}
    ~IntArray() { delete[] buf; }

    void append(int e) {
        if (len == limit) {
            limit *= 2;
            int* nb = new int[limit]();
            for (int i = 0; i < len; ++i) {
                nb[i] = buf[i];
            }
            delete[] buf;
            buf = nb;
        }
        buf[len] = e;
        ++len;
    }

    bool erase(int e) {
        for (int i = 0; i < len; ++i) {
            if (buf[i] == e) {
                for (int j = i; j < len; ++j) {
                    buf[j] = buf[j + 1];
                }
                --len;
                return true;
            }
        }
        return false;
    }

    int get(int i) const { return buf[i]; }
    int length() const { return len; }

private:
    int* buf;
    int len;
    int limit;
};

int main() {
    IntArray list;
    std::string token;
    int e;
    while (std::cin >> token) {
        if (token == "add") {
            std::cin >> e;
            list.append(e);
        } else if (token == "remove") {
            std::cin >> e;
            if (list.erase(e) == false) {
                std::cout << e << " not found" << std::endl;
            }
        } else if (list.length() == 0) {
            std::cout << "List is empty" << std::endl;
        } else {
            std::cout << "List:";
            for (int i = 0; i < list.length(); ++i) {
                std::cout << " " << list.get(i);
            }
            std::cout << std::endl;
        }
    }
    std::cout << "Size: " << list.length() << std::endl;
    return 0;
}
