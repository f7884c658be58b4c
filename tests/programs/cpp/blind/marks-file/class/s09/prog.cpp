#include <bits/stdc++.h>
using namespace std;

int main() {
    ifstream fi("marks.txt");
    if (!fi) { cout << "Cannot open marks.txt\n"; return 0; }
    ofstream fo("report.txt");
    vector<pair<string, double>> st;
    string s;
    int a, b, c;
    while (fi >> s >> a >> b >> c) st.push_back(make_pair(s, (a + b + c) / 3.));

    double mx = 0, sm = 0;
    int p = 0;
    string ans;
    fo << fixed << setprecision(1);
    for (auto [nm, av] : st) {
        char g = av >= 90 ? 'A' : av >= 80 ? 'B' : av >= 70 ? 'C' : av >= 60 ? 'D' : 'F';
        fo << left << setw(12) << nm << right << setw(6) << av << " " << g << "\n";
        sm += av;
        if (g != 'F') p++;
        if (ans.empty() || av >= mx) {
            mx = av;
            ans = nm;
        }
    }
    if (st.size()) fo << "Class average: " << sm / st.size() << "\nTop student: " << ans << "\n";
    else fo << "No students\n";
    cout << "Students read: " << st.size() << "\n";
    cout << "Passed: " << p << "\n";
}
