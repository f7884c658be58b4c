#include <iostream>
#include <fstream>
#include <sstream>
#include <iomanip>
#include <string>
using namespace std;

string letter(double a) {
	if (a >= 90) return "A";
	else if (a >= 80) return "B";
	else if (a >= 70) return "C";
	else if (a >= 60) return "D";
	else return "F";
}

int main() {
	ifstream myfile("marks.txt");
	if (myfile.is_open()) {
		ofstream myreport("report.txt");
		string line;
		string star;
		double starMark = -1;
		double added = 0;
		int howMany = 0;
		int passing = 0;

		while (getline(myfile, line)) {
			stringstream parts(line);
			string surname, p1, p2, p3;
			parts >> surname >> p1 >> p2 >> p3;
			double a = (stoi(p1) + stoi(p2) + stoi(p3)) / 3.0;

			myreport << left << setw(12) << surname << right << setw(6) << setprecision(1) << fixed << a;
			myreport << " " << letter(a) << "\n";
			howMany += 1;
			added += a;
			if (a >= 60) {
				passing += 1;
			}
			if (starMark < a) {
				starMark = a;
				star = surname;
			}
		}

		if (howMany != 0) {
			myreport << "Class average: " << added / howMany << "\n";
			myreport << "Top student: " << star << "\n";
		} else {
			myreport << "No students\n";
		}
		myreport.close();
		myfile.close();
		cout << "Students read: " << howMany << "\n";
		cout << "Passed: " << passing << "\n";
	} else {
		cout << "Cannot open marks.txt\n";
	}
	return 0;
}
