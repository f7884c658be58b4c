#include <iostream>
#include <iomanip>
#include <fstream>
#include <string>
#include <vector>
using namespace std;

struct Record {
   string id;
   double mean;
};

int countPasses(vector<Record> &recs) {
   int passes;
   for (unsigned i = 0; i < recs.size(); i++) {
      if (recs[i].mean >= 60)
         passes++;
   }
   return passes;
}

char toLetter(double mean) {
   if (mean >= 90) return 'A';
   if (mean >= 80 && mean < 90) return 'B';
   if (mean >= 70 && mean < 80) return 'C';
   if (mean >= 60 && mean < 70) return 'D';
   return 'F';
}

void save(vector<Record> &recs) {
   ofstream os("report.txt");
   if (recs.size() == 0) {
      os << "No students" << endl;
      return;
   }
   double total = 0;
   unsigned winner = 0;
   os << setprecision(1) << fixed;
   for (unsigned i = 0; i < recs.size(); i++) {
      os << left << setw(12) << recs[i].id << right << setw(6) << recs[i].mean
         << " " << toLetter(recs[i].mean) << endl;
      total += recs[i].mean;
      if (recs[i].mean > recs[winner].mean)
         winner = i;
   }
   os << "Class average: " << total / recs.size() << endl;
   os << "Top student: " << recs[winner].id << endl;
}

int main() {
   ifstream is("marks.txt");
   if (!is) {
      cout << "Cannot open marks.txt" << endl;
      return 0;
   }
   vector<Record> recs;
   Record r;
   int a, b, c;
   while (is >> r.id >> a >> b >> c) {
      r.mean = (a + b + c) / 3.0;
      recs.push_back(r);
   }
   save(recs);
   cout << "Students read: " << recs.size() << endl;
   cout << "Passed: " << countPasses(recs) << endl;
   return 0;
}
