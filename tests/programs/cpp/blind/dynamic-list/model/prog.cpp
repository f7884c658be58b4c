#include <iostream>
#include <string>

struct Node {
    int value;
    Node* next;
};

void append(Node*& head, int value) {
    Node** link = &head;
    while (*link) link = &(*link)->next;
    *link = new Node{value, nullptr};
}

bool removeFirst(Node*& head, int value) {
    Node** link = &head;
    while (*link && (*link)->value != value) link = &(*link)->next;
    if (!*link) return false;
    Node* found = *link;
    *link = found->next;
    delete found;
    return true;
}

void print(const Node* head) {
    std::cout << (head ? "List:" : "List is empty");
    for (; head; head = head->next) std::cout << " " << head->value;
    std::cout << "\n";
}

int main() {
    Node* head = nullptr;
    std::string command;
    int value;
    while (std::cin >> command) {
        if (command == "add" && std::cin >> value) {
            append(head, value);
        } else if (command == "remove" && std::cin >> value) {
            if (!removeFirst(head, value)) std::cout << value << " not found\n";
        } else if (command == "print") {
            print(head);
        }
    }
    int size = 0;
    while (head) {
        Node* next = head->next;
        delete head;
        head = next;
        size++;
    }
    std::cout << "Size: " << size << "\n";
    return 0;
}
