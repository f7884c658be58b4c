// Name: Fenno Tarragill
// Assignment: vector statistics

#include <iostream>
#include <iomanip>
#include <vector>
#include <climits>
using namespace std;

void fillVector(vector<int>& myVec);
void lowHigh(const vector<int>& myVec, int& lo, int& hi);
void selectionSort(vector<int>& myVec);

int main()
{
    vector<int> myVec;
    fillVector(myVec);
    cout << "Count: " << myVec.size() << endl;

    if (myVec.size() != 0)
    {
        int lo = INT_MAX, hi = INT_MIN;
        lowHigh(myVec, lo, hi);
        cout << "Min: " << lo << endl;
        cout << "Max: " << hi << endl;

        int total = 0, numRises = 0, previous = myVec.at(0);
        for (unsigned int i = 0; i < myVec.size(); i++)
        {
            total += myVec.at(i);
            if (myVec.at(i) > previous)
                numRises += 1;
            previous = myVec.at(i);
        }
        cout << fixed << setprecision(2);
        cout << "Mean: " << static_cast<double>(total) / myVec.size() << endl;

        selectionSort(myVec);
        int half = myVec.size() / 2;
        if (myVec.size() % 2 == 1)
            cout << "Median: " << static_cast<double>(myVec.at(half)) << endl;
        else
            cout << "Median: " << (myVec.at(half) + myVec.at(half - 1)) / 2.0 << endl;

        cout << "Rises: " << numRises << endl;
        cout << "Sorted:";
        for (unsigned int i = 0; i < myVec.size(); i++)
            cout << " " << myVec.at(i);
        cout << endl;
    }
    else
        cout << "No data." << endl;

    return 0;
}

void fillVector(vector<int>& myVec)
{
    int userNum;
    cin >> userNum;
    while (!cin.fail())
    {
        myVec.push_back(userNum);
        cin >> userNum;
    }
}

void lowHigh(const vector<int>& myVec, int& lo, int& hi)
{
    for (unsigned int i = 0; i < myVec.size(); i++)
    {
        if (myVec.at(i) < lo) lo = myVec.at(i);
        if (myVec.at(i) > hi) hi = myVec.at(i);
    }
}

void selectionSort(vector<int>& myVec)
{
    for (unsigned int i = 0; i < myVec.size(); i++)
    {
        unsigned int best = i;
        for (unsigned int j = i + 1; j < myVec.size(); j++)
            if (myVec.at(j) < myVec.at(best))
                best = j;
        swap(myVec.at(i), myVec.at(best));
    }
}
