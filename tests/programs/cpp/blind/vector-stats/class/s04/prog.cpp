#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
using namespace std;

void averages(vector<int> copy, double &avg, double &med) {
	sort(copy.begin(), copy.end());
	int len = copy.size();
	avg = 0;
	for (int i = 0; i < len; i++)
		avg = avg + copy[i];
	avg = avg / len;
	if (len % 2 == 0)
		med = (copy[len/2] + copy[len/2 - 1]) / 2.0;
	else
		med = copy[len/2];
}

int main() {
	vector<int> nums;
	int in, goesUp = 0;
	while (cin >> in) {
		if (nums.size() > 0 && in > nums.back())
			goesUp++;
		nums.push_back(in);
	}
	cout << "count  = " << nums.size() << endl;
	if (nums.size() == 0) {
		cout << "No Data!" << endl;
	}
	else {
		double avg, med;
		averages(nums, avg, med);
		sort(nums.begin(), nums.end());
		cout << setprecision(2) << fixed;
		cout << "min    = " << nums[0] << endl;
		cout << "max    = " << nums[nums.size() - 1] << endl;
		cout << "mean   = " << avg << endl;
		cout << "median = " << med << endl;
		cout << "rises  = " << goesUp << endl;
		cout << "sorted = ";
		for (int n : nums)
			cout << n << " ";
		cout << endl;
	}
	return 0;
}
