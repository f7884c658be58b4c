#include <iostream>
#include <fstream>
#include <iomanip>
#include <string>
using namespace std;

int main() {
    fstream source, target;
    source.open("marks.txt", ios::in);
    if (source.fail()) {
        cout << "Cannot open marks.txt" << endl;
        return 0;
    }
    target.open("report.txt", ios::out | ios::app);

    string who, leader;
    double t1, t2, t3;
    double leaderAvg = 0, allAvgs = 0;
    int people = 0, fails = 0;

    while (source >> who >> t1 >> t2 >> t3) {
        double avg = (t1 + t2 + t3) / 3;
        string g;
        if (avg < 60) {
            g = "F";
            fails++;
        }
        else if (avg < 70) g = "D";
        else if (avg < 80) g = "C";
        else if (avg < 90) g = "B";
        else g = "A";

        if (people == 0 || avg > leaderAvg) {
            leader = who;
            leaderAvg = avg;
        }
        people++;
        allAvgs += avg;
        target << setw(12) << left << who << setw(6) << right << fixed << setprecision(1) << avg << " " << g << endl;
    }

    if (people > 0) {
        target << "Class average: " << allAvgs / people << endl;
        target << "Top student: " << leader << endl;
    }
    else {
        target << "No students" << endl;
    }
    source.close();
    target.close();

    cout << "Students read: " << people << endl;
    cout << "Passed: " << people - fails << endl;
    return 0;
}
