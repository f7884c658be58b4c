#include <iostream>
#include <iomanip>
#include <vector>

using namespace std;

// swaps two numbers
void swapNums(int& a, int& b)
{
    int temp = a;
    a = b;
    b = temp;
}

// bubble sort from lecture 9
void bubbleSort(vector<int> list)
{
    int size = list.size();
    for (int pass = 0; pass < size - 1; pass++)
    {
        for (int j = 0; j < size - 1 - pass; j++)
        {
            if (list[j] > list[j + 1])
            {
                swapNums(list[j], list[j + 1]);
            }
        }
    }
}

void getStats(vector<int> list, int& smallest, int& biggest, int& total, int& rises)
{
    smallest = list[0];
    biggest = list[0];
    total = list[0];
    rises = 0;
    for (int i = 1; i < (int)list.size(); i++)
    {
        total += list[i];
        if (list[i] < smallest)
            smallest = list[i];
        if (list[i] > biggest)
            biggest = list[i];
        if (list[i] > list[i - 1])
            rises++;
    }
}

int main()
{
    vector<int> numbers;
    int num;
    while (cin >> num)
    {
        numbers.push_back(num);
    }

    int count = numbers.size();
    cout << "Count: " << count << endl;
    if (count == 0)
    {
        cout << "No data." << endl;
        return 0;
    }

    int smallest, biggest, total, rises;
    getStats(numbers, smallest, biggest, total, rises);
    bubbleSort(numbers);

    double median = numbers[count / 2];
    if (count % 2 == 0)
    {
        median = (median + numbers[count / 2 - 1]) / 2;
    }

    cout << "Min: " << smallest << endl;
    cout << "Max: " << biggest << endl;
    cout << "Mean: " << fixed << setprecision(2) << (double)total / count << endl;
    cout << "Median: " << median << endl;
    cout << "Rises: " << rises << endl;
    cout << "Sorted:";
    for (int i = 0; i < count; i++)
    {
        cout << " " << numbers[i];
    }
    cout << endl;
    return 0;
}
