#include<iostream>
#include<vector>
#include<iomanip>
#include<algorithm>
using namespace std;

vector<int> readAll()
{
    vector<int> vals;
    int val;
    while(cin >> val) vals.push_back(val);
    return vals;
}

void calcMean(vector<int> &vals, double &Mean)
{
    Mean = 0;
    for(size_t i = 0; i < vals.size(); i++) Mean += vals[i];
    Mean /= vals.size();
}

void calcMedian(vector<int> &vals, double &Median)
{
    int m = vals.size() / 2;
    if(vals.size() % 2 == 0)
    {
        Median = (vals[m - 1] + vals[m]) / 2;
    }
    else
    {
        Median = vals[m];
    }
}

void calcRises(vector<int> &vals, int &Rises)
{
    for(size_t i = 1; i < vals.size(); i++)
        if(vals[i] > vals[i - 1]) Rises++;
}

int main()
{
    auto vals = readAll();
    double Mean, Median;
    int Rises = 0;

    cout << "Count: " << vals.size() << endl;
    if(vals.empty())
    {
        cout << "No data." << endl;
        return 0;
    }
    calcRises(vals, Rises);
    sort(vals.begin(), vals.end());
    calcMean(vals, Mean);
    calcMedian(vals, Median);

    cout << "Min: " << vals[0] << endl << "Max: " << vals.back() << endl;
    cout << fixed << setprecision(2) << "Mean: " << Mean << endl;
    cout << fixed << setprecision(2) << "Median: " << Median << endl;
    cout << "Rises: " << Rises << endl;
    cout << "Sorted: ";
    for(size_t i = 0; i < vals.size(); i++)
    {
        if(i > 0) cout << " ";
        cout << vals[i];
    }
    cout << endl;
    return 0;
}
