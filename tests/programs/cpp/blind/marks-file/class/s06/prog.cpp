#include <iostream>
#include <fstream>
#include <cstdio>
#include <cstring>
using namespace std;

int main()
{
    char name[50], best[50] = "", text[120];
    int m[3];
    int cnt = 0, pass = 0, high = -1;
    double sum = 0;

    ifstream fin;
    fin.open("marks.txt");
    if (!fin) {
        printf("Cannot open marks.txt\n");
        return 0;
    }
    ofstream fout;
    fout.open("report.txt");

    while (fin >> name) {
        int s = 0;
        char gr;
        for (int i = 0; i < 3; i++) {
            fin >> m[i];
            s += m[i];
        }
        switch (s / 30) {
            case 10:
            case 9: gr = 'A'; break;
            case 8: gr = 'B'; break;
            case 7: gr = 'C'; break;
            case 6: gr = 'D'; break;
            default: gr = 'F';
        }
        sprintf(text, "%-12s%6.1f %c", name, s / 3.0, gr);
        fout << text << endl;
        if (gr != 'F') pass++;
        if (s > high) {
            high = s;
            strcpy(best, name);
        }
        sum += s / 3.0;
        cnt++;
    }

    if (cnt) {
        sprintf(text, "Class average: %.1f", sum / cnt);
        fout << text << endl;
        fout << "Top student: " << best << endl;
    } else
        fout << "No students" << endl;

    fin.close();
    fout.close();
    printf("Students read: %d\nPassed: %d\n", cnt, pass);
    return 0;
}
