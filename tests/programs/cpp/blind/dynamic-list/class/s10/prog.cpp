#include <iostream>
#include <string>

// doubly linked, in a ring around a marker node
struct Ring {
    int key = 0;
    Ring* fwd = nullptr;
    Ring* back = nullptr;
};

void unhook(Ring* r) {
    r->back->fwd = r->fwd;
    r->fwd->back = r->back;
    delete r;
}

int main() {
    Ring marker;
    marker.fwd = &marker;
    marker.back = &marker;
    unsigned amount = 0;

    for (std::string verb; std::cin >> verb; ) {
        if (verb == "add") {
            Ring* r = new Ring;
            std::cin >> r->key;
            r->fwd = &marker;
            r->back = marker.back;
            marker.back->fwd = r;
            marker.back = r;
            amount += 1;
        }
        else if (verb == "remove") {
            int key;
            std::cin >> key;
            Ring* r = marker.fwd;
            while (r != &marker && r->key != key) { r = r->fwd; }
            if (r == &marker) {
                std::cout << key << " not found" << "\n";
            }
            else {
                unhook(r);
                amount -= 1;
            }
        }
        else if (verb == "print") {
            if (amount == 0) { std::cout << "List is empty"; }
            else { std::cout << "List:"; }
            for (Ring* r = marker.fwd; r != &marker; r = r->fwd) {
                std::cout << " " << r->key;
            }
            std::cout << "\n";
        }
    }

    std::cout << "Size: " << amount;
    while (marker.fwd != &marker) { unhook(marker.fwd); }
    return 0;
}
