#include <iostream>
#include <fstream>
#include <iomanip>
#include <string>
using namespace std;

const string IN_NAME = "marks.txt";
const string OUT_NAME = "report.txt";
const int LIMIT = 200;

// returns how many students, or -1 if there is no file
int loadMarks(string pupils[], float means[])
{
    ifstream reader(IN_NAME.c_str());
    if (!reader)
        return -1;
    int used = 0;
    float one, two, three;
    while (used < LIMIT && reader >> pupils[used] >> one >> two >> three)
    {
        means[used] = (one + two + three) / 3;
        used++;
    }
    return used;
}

int main()
{
    string pupils[LIMIT];
    float means[LIMIT];
    int used = loadMarks(pupils, means);
    if (used == -1)
    {
        cout << "Cannot open " << IN_NAME << endl;
        return 0;
    }

    ofstream writer(OUT_NAME.c_str());
    writer.setf(ios::fixed);
    writer.precision(1);
    int passCount = used;
    int topIndex = 0;
    float sumOfMeans = 0;

    for (int p = 0; p < used; p++)
    {
        writer << left << setw(12) << pupils[p] << right << setw(6) << means[p];
        if (means[p] >= 90) writer << " A";
        else if (means[p] >= 80) writer << " B";
        else if (means[p] >= 70) writer << " C";
        else if (means[p] >= 60) writer << " D";
        else
        {
            writer << " F";
            passCount--;
        }
        writer << endl;
        sumOfMeans += means[p];
    }
    for (int p = 1; p < used; p++)
        if (means[topIndex] < means[p])
            topIndex = p;

    if (used == 0)
        writer << "No students" << endl;
    else
    {
        writer << "Class average: " << sumOfMeans / used << endl;
        writer << "Top student: " << pupils[topIndex] << endl;
    }
    writer.close();

    cout << "Students read: " << used << endl;
    cout << "Passed: " << passCount << endl;
    return 0;
}
