#include <iostream>
#include <string>

class LinkedList
{
    struct Cell
    {
        int item;
        Cell *after;
        Cell(int i) : item(i), after(nullptr) {}
    };
    Cell *first = nullptr;
    Cell *last = nullptr;
    int length = 0;

public:
    ~LinkedList()
    {
        while (first != nullptr)
        {
            Cell *old = first;
            first = first->after;
            delete old;
        }
    }

    void add(int i)
    {
        Cell *c = new Cell(i);
        if (last == nullptr)
            first = c;
        else
            last->after = c;
        last = c;
        length++;
    }

    bool remove(int i)
    {
        Cell *before = nullptr;
        for (Cell *c = first; c != nullptr; c = c->after)
        {
            if (c->item == i)
            {
                if (before == nullptr)
                    first = c->after;
                else
                    before->after = c->after;
                if (c == last)
                    last = before;
                delete c;
                length--;
                return true;
            }
            before = c;
        }
        return false;
    }

    void print() const
    {
        if (length == 0)
        {
            std::cout << "List is empty\n";
            return;
        }
        std::cout << "List:";
        for (Cell *c = first; c != nullptr; c = c->after)
            std::cout << ' ' << c->item;
        std::cout << '\n';
    }

    int size() const { return length; }
};

int main()
{
    LinkedList numbers;
    std::string op;
    while (std::cin >> op)
    {
        if (op == "print")
        {
            numbers.print();
            continue;
        }
        int i;
        std::cin >> i;
        if (op == "add")
            numbers.add(i);
        else if (!numbers.remove(i))
            std::cout << i << " not found\n";
    }
    std::cout << "Size: " << numbers.size() << '\n';
}
