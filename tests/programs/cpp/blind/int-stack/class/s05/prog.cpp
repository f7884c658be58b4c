#include <iostream>
#include <stdexcept>
#include <algorithm>

class IntStack
{
public:
    IntStack(int capacity = 16) : m_max(capacity), m_num(0), m_ptr(new int[capacity])
    {
    }

    IntStack(const IntStack& rhs) : m_max(rhs.m_max), m_num(rhs.m_num), m_ptr(new int[rhs.m_max])
    {
        std::copy(rhs.m_ptr, rhs.m_ptr + m_num, m_ptr);
    }

    ~IntStack()
    {
        delete[] m_ptr;
    }

    int size() const
    {
        return m_num;
    }

    bool empty() const
    {
        return size() == 0;
    }

    void push(int value)
    {
        push(value, 1);
    }

    void push(int value, int times)
    {
        if (m_num + times > m_max)
        {
            m_max = 2 * (m_num + times);
            int* replacement = new int[m_max];
            std::copy(m_ptr, m_ptr + m_num, replacement);
            delete[] m_ptr;
            m_ptr = replacement;
        }
        for (int i = 0; i < times; i++)
            m_ptr[m_num++] = value;
    }

    int top() const
    {
        if (empty())
            throw std::out_of_range("top of empty stack");
        return m_ptr[m_num - 1];
    }

    int pop()
    {
        if (empty())
            throw std::out_of_range("pop from empty stack");
        m_num -= 1;
        return m_ptr[m_num];
    }

    void pop(int n)
    {
        for (int i = 0; i < n; i++)
            pop();
    }

private:
    int m_max;
    int m_num;
    int* m_ptr;
};
