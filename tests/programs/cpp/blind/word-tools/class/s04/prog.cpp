#include <bits/stdc++.h>
using namespace std;

string lower(string s){
    for(auto c : s){
        c = tolower(c);
    }
    return s;
}

int main(){
    string str;
    int t = 0, id = 0;
    while(getline(cin, str)){
        id++;
        istringstream is(str);
        vector<string> ws;
        string tmp;
        while(is >> tmp) ws.push_back(tmp);
        t += ws.size();
        if(ws.empty()){
            cout << "Line " << id << " is blank\n";
            continue;
        }
        int k = 0;
        cout << "Line " << id << ":";
        for(int i = 0; i < (int)ws.size(); i++){
            if(ws[i].size() > ws[k].size()) k = i;
            string u = ws[i];
            u[0] = toupper(u[0]);
            cout << " " << u;
        }
        cout << "\n";
        string low = lower(str), a;
        set<char> vs = {'a','e','i','o','u'};
        int cnt = 0;
        for(auto c : low){
            cnt += vs.count(c);
            if(isalnum(c)) a += c;
        }
        string b = a;
        reverse(b.begin(), b.end());
        cout << "Words: " << ws.size() << "\n";
        cout << "Vowels: " << cnt << "\n";
        cout << "Longest: " << ws[k] << "\n";
        cout << "Palindrome: " << (a == b ? "yes" : "no") << "\n";
    }
    cout << "Total words: " << t << "\n";
    return 0;
}
