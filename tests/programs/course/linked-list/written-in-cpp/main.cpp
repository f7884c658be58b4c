#include <iostream>
#include <string>
#include "list.h"
using namespace std;

Node *list_insert(Node *head, int value) {
    if (head == nullptr || value <= head->value) return new Node{value, head};
    head->next = list_insert(head->next, value);
    return head;
}

Node *list_remove(Node *head, int value) {
    for (auto p = &head; *p; p = &(*p)->next) {
        if ((*p)->value == value) {
            auto old = *p;
            *p = old->next;
            delete old;
            break;
        }
    }
    return head;
}

Node *list_reverse(Node *head) {
    Node *result = nullptr;
    while (head) {
        swap(head->next, result);
        swap(head, result);
    }
    return result;
}

int list_length(const Node *head) {
    return head == nullptr ? 0 : list_length(head->next) + 1;
}

void list_print(const Node *head) {
    cout << "List:";
    for (auto p = head; p; p = p->next) cout << " " << p->value;
    cout << endl;
}

void list_free(Node *head) {
    if (!head) return;
    list_free(head->next);
    delete head;
}

int main() {
    Node *head = nullptr;
    string command;
    int n;
    while (cin >> command) {
        if (command == "add" && cin >> n) head = list_insert(head, n);
        else if (command == "remove" && cin >> n) head = list_remove(head, n);
        else if (command == "print") list_print(head);
        else if (command == "length") cout << "Length: " << list_length(head) << endl;
    }
    list_free(head);
}
