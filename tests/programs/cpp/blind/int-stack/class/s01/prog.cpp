#include <iostream>
#include <stdexcept>
using namespace std;

class IntStack
{
private:
    int *arr;
    int topIndex;
    int maxSize;

public:
    IntStack(int startSize = 10)
    {
        maxSize = startSize;
        arr = new int[maxSize];
        topIndex = -1;
    }

    IntStack(const IntStack &obj)
    {
        maxSize = obj.maxSize;
        topIndex = obj.topIndex;
        arr = new int[maxSize];
        for (int i = 0; i <= topIndex; i++)
            arr[i] = obj.arr[i];
    }

    ~IntStack()
    {
        delete[] arr;
    }

    void push(int num)
    {
        if (topIndex == maxSize - 1)
        {
            int *temp = new int[maxSize + 10];
            for (int i = 0; i < maxSize; i++)
                temp[i] = arr[i];
            delete[] arr;
            arr = temp;
            maxSize += 10;
        }
        topIndex++;
        arr[topIndex] = num;
    }

    void push(int num, int times)
    {
        while (times > 0)
        {
            push(num);
            times--;
        }
    }

    int pop()
    {
        if (topIndex < 0)
            throw out_of_range("Stack is empty!");
        return arr[topIndex--];
    }

    void pop(int n)
    {
        for (int i = 0; i < n && !empty(); i++)
            pop();
    }

    int top() const
    {
        if (topIndex < 0)
            throw out_of_range("Stack is empty!");
        return arr[topIndex];
    }

    int size() const { return topIndex + 1; }
    bool empty() const { return topIndex == -1; }
};

int main()
{
    IntStack test;
    test.push(5);
    test.push(6, 2);
    while (!test.empty())
        cout << test.pop() << endl;
    return 0;
}
