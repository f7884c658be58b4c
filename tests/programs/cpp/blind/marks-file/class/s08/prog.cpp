#include <iostream>
#include <fstream>
#include <iomanip>
#include <string>
using namespace std;

void writeRow(ofstream file, string student, double result)
{
    const int cutoffs[4] = {90, 80, 70, 60};
    const string letters = "ABCDF";
    int band = 0;
    while (band < 4 && result < cutoffs[band])
    {
        band++;
    }
    file << left << setw(12) << student << right << setw(6) << result << ' ' << letters[band] << endl;
}

int main()
{
    ifstream input("marks.txt");
    if (input.fail())
    {
        cout << "Cannot open marks.txt" << endl;
        return 0;
    }

    ofstream output("report.txt");
    output << fixed << setprecision(1);

    string student, champion;
    int quiz, midterm, exam;
    int size = 0, good = 0;
    double record = -1.0, combined = 0.0;

    while (input >> student >> quiz >> midterm >> exam)
    {
        double result = (quiz + midterm + exam) / 3.0;
        writeRow(output, student, result);
        ++size;
        combined += result;
        if (result >= 60)
        {
            ++good;
        }
        if (result > record)
        {
            record = result;
            champion = student;
        }
    }

    if (size == 0)
    {
        output << "No students" << endl;
    }
    else
    {
        output << "Class average: " << combined / size << endl
               << "Top student: " << champion << endl;
    }
    cout << "Students read: " << size << endl
         << "Passed: " << good << endl;
    return 0;
}
