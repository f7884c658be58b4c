#include <iostream>
#include <string>
using namespace std;

struct ListNode
{
    int value;
    ListNode *next;
};

class NumberList
{
private:
    ListNode *head;
    int nodes;
public:
    NumberList() { head = nullptr; nodes = 0; }
    ~NumberList();
    void appendNode(int);
    void deleteNode(int);
    void displayList() const;
    int getCount() const { return nodes; }
};

NumberList::~NumberList()
{
    ListNode *cur = head;
    while (cur != nullptr)
    {
        delete cur;
        cur = cur->next;
    }
}

void NumberList::appendNode(int n)
{
    ListNode *made = new ListNode;
    made->value = n;
    made->next = nullptr;
    nodes++;
    if (!head)
    {
        head = made;
        return;
    }
    ListNode *cur = head;
    while (cur->next)
        cur = cur->next;
    cur->next = made;
}

void NumberList::deleteNode(int n)
{
    ListNode *cur = head, *prev = nullptr;
    while (cur && cur->value != n)
    {
        prev = cur;
        cur = cur->next;
    }
    if (!cur)
    {
        cout << n << " not found" << endl;
        return;
    }
    if (prev)
        prev->next = cur->next;
    else
        head = cur->next;
    delete cur;
    nodes--;
}

void NumberList::displayList() const
{
    if (!head)
        cout << "List is empty";
    else
        cout << "List:";
    for (ListNode *cur = head; cur; cur = cur->next)
        cout << " " << cur->value;
    cout << endl;
}

int main()
{
    NumberList myList;
    string request;
    int n;
    while (cin >> request)
    {
        if (request == "print")
            myList.displayList();
        else
        {
            cin >> n;
            if (request == "add")
                myList.appendNode(n);
            else
                myList.deleteNode(n);
        }
    }
    cout << "Size: " << myList.getCount() << endl;
    return 0;
}
