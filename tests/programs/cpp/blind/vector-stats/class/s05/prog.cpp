#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;

void insertion_sort(vector<int> &arr)
{
    int i, j, key;
    int n = arr.size();
    for (i = 1; i < n; i++) {
        key = arr[i];
        j = i - 1;
        while (arr[j] > key && j >= 0) {
            arr[j + 1] = arr[j];
            j--;
        }
        arr[j + 1] = key;
    }
}

void sum_and_rises(vector<int> &arr, int &sum, int &r)
{
    int i;
    int n = arr.size();
    sum = r = 0;
    for (i = 0; i < n; i++) {
        sum += arr[i];
        if (i > 0 && arr[i] > arr[i - 1])
            r++;
    }
}

int main()
{
    vector<int> arr;
    int t, n, sum, r, i;
    double med;

    while (cin >> t)
        arr.push_back(t);
    n = arr.size();
    printf("Count: %d\n", n);
    if (n == 0) {
        printf("No data.\n");
        return 0;
    }

    sum_and_rises(arr, sum, r);
    insertion_sort(arr);
    if (n % 2)
        med = arr[n / 2];
    else
        med = (double)(arr[n / 2 - 1] + arr[n / 2]) / 2;

    printf("Min: %d\n", arr[0]);
    printf("Max: %d\n", arr[n - 1]);
    printf("Mean: %.2f\n", (double)sum / n);
    printf("Median: %.2f\n", med);
    printf("Rises: %d\n", r);
    printf("Sorted:");
    for (i = 0; i < n; i++)
        printf(" %d", arr[i]);
    printf("\n");
    return 0;
}
