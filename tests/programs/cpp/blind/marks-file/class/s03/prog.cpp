// Homework 6
// Reads marks.txt and makes report.txt
#include <iostream>
#include <fstream>
#include <iomanip>
#include <string>

using namespace std;

char getGrade(double score);

int main()
{
    ifstream inFile;
    ofstream outFile;
    string lastName, topName;
    int mark1 = 0, mark2 = 0, mark3 = 0;
    int numStudents = 0, numPassed = 0;
    double average, classTotal = 0, topAverage = -1;

    inFile.open("marks.txt");
    if (!inFile.is_open())
    {
        cout << "Cannot open marks.txt" << endl;
        return 0;
    }
    outFile.open("report.txt");
    outFile << fixed << showpoint << setprecision(1);

    while (!inFile.eof())
    {
        inFile >> lastName >> mark1 >> mark2 >> mark3;
        average = (mark1 + mark2 + mark3) / 3.0;
        outFile << left << setw(12) << lastName;
        outFile << right << setw(6) << average << " " << getGrade(average) << endl;

        numStudents++;
        classTotal = classTotal + average;
        if (getGrade(average) != 'F')
            numPassed++;
        if (average > topAverage)
        {
            topAverage = average;
            topName = lastName;
        }
    }

    if (numStudents == 0)
        outFile << "No students" << endl;
    else
    {
        outFile << "Class average: " << classTotal / numStudents << endl;
        outFile << "Top student: " << topName << endl;
    }

    cout << "Students read: " << numStudents << endl;
    cout << "Passed: " << numPassed << endl;

    inFile.close();
    outFile.close();
    return 0;
}

char getGrade(double score)
{
    char grade;
    if (score >= 90.0)
        grade = 'A';
    else if (score >= 80.0)
        grade = 'B';
    else if (score >= 70.0)
        grade = 'C';
    else if (score >= 60.0)
        grade = 'D';
    else
        grade = 'F';
    return grade;
}
