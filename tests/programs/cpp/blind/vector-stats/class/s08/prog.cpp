#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>

typedef std::vector<int> IntList;

void summarize(IntList& xs, double& mean, double& median, int& rises)
{
    int n = xs.size();
    long sum = xs[0];
    rises = 0;
    for (int i = 1; i < n; i++) {
        sum += xs[i];
        if (xs[i] - xs[i - 1] > 0)
            rises++;
    }
    mean = double(sum) / n;
    std::sort(xs.begin(), xs.end());
    median = xs[n / 2];
    if (n % 2 == 0)
        median = (xs[n / 2 - 1] + median) / 2;
}

int main()
{
    IntList xs;
    int x;
    while (std::cin >> x)
        xs.push_back(x);

    std::cout << "Count: " << xs.size() << std::endl;
    if (xs.size() < 1) {
        std::cout << "No data." << std::endl;
        return 0;
    }

    double mean, median;
    int rises;
    summarize(xs, mean, median, rises);

    std::cout << "Min: " << xs.front() << std::endl;
    std::cout << "Max: " << xs.back() << std::endl;
    std::cout << std::fixed << std::setprecision(2);
    std::cout << "Mean: " << mean << std::endl;
    std::cout << "Median: " << median << endl;
    std::cout << "Rises: " << rises << std::endl;
    std::cout << "Sorted:";
    for (IntList::iterator it = xs.begin(); it != xs.end(); ++it)
        std::cout << " " << *it;
    std::cout << std::endl;
    return 0;
}
