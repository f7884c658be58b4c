#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;

void readValues(vector<int>& values) {
    int value;
    while (cin >> value)
        values.push_back(value);
}

void findRange(const vector<int>& values, int& low, int& high) {
    low = high = values[0];
    for (int value : values) {
        if (value < low) low = value;
        if (value > high) high = value;
    }
}

// Sorts the values as well.
void findCentre(vector<int>& values, double& mean, double& median) {
    sort(values.begin(), values.end());
    double sum = 0;
    for (int value : values)
        sum += value;
    size_t n = values.size();
    mean = sum / n;
    median = n % 2 == 1 ? values[n / 2] : (values[n / 2 - 1] + values[n / 2]) / 2.0;
}

int main() {
    vector<int> values;
    readValues(values);
    cout << "Count: " << values.size() << "\n";
    if (values.empty()) {
        cout << "No data.\n";
        return 0;
    }
    int rises = 0;
    for (size_t i = 1; i < values.size(); i++)
        if (values[i] > values[i - 1]) rises++;
    int low, high;
    double mean, median;
    findRange(values, low, high);
    findCentre(values, mean, median);

    cout << fixed << setprecision(2);
    cout << "Min: " << low << "\n";
    cout << "Max: " << high << "\n";
    cout << "Mean: " << mean << "\n";
    cout << "Median: " << median << "\n";
    cout << "Rises: " << rises << "\n";
    cout << "Sorted:";
    for (int value : values)
        cout << " " << value;
    cout << "\n";
    return 0;
}
