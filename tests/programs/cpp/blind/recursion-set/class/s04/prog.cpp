#include <iostream>
#include <vector>
#include <string>
using namespace std;

string reversed(const string& text){
	if(text.length() < 2){
		return text;
	}
	int half = text.length() / 2;
	return reversed(text.substr(half)) + reversed(text.substr(0, half));
}

bool isPalindrome(const string& text){
	int n = text.length();
	if(n < 2){
		return true;
	}
	string middle = text.substr(1, n - 2);
	return text.at(0) == text.at(n - 1) && isPalindrome(middle);
}

int countOf(const string& text, char wanted){
	size_t where = text.find(wanted);
	if(where == string::npos){
		return 0;
	}
	return countOf(text.substr(where + 1), wanted) + 1;
}

int countFirst(const vector<int>& nums, int wanted, int n){
	if(n == 0){
		return 0;
	}
	int earlier = countFirst(nums, wanted, n - 1);
	if(nums.at(n - 1) == wanted){
		earlier++;
	}
	return earlier;
}

int countOf(const vector<int>& nums, int wanted){
	return countFirst(nums, wanted, nums.size());
}

int largestFirst(const vector<int>& nums, int n){
	if(n == 0){
		return 0;
	}
	int earlier = largestFirst(nums, n - 1);
	if(nums.at(n - 1) > earlier){
		return nums.at(n - 1);
	}
	return earlier;
}

int largest(const vector<int>& nums){
	return largestFirst(nums, nums.size());
}

void digitsOf(int value, vector<int>& result){
	if(value <= 9){
		result.push_back(value);
	}
	else{
		digitsOf(value / 10, result);
		digitsOf(value % 10, result);
	}
}
