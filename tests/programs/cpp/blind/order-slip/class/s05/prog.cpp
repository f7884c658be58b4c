#include <bits/stdc++.h>
using namespace std;

int main(){
    string cn;
    int n;
    cout<<"Enter customer name: ";
    getline(cin,cn);
    cout<<"Enter number of items: ";
    cin>>n;
    if(n<=0){
        cout<<"nothing ordered"<<endl;
        return 0;
    }
    vector<string> a;
    vector<pair<int,double>> b;
    for(int i=0;i<n;i++){
        string s;
        int q;
        double p;
        cout<<"Item #"<<i+1<<" name: ";
        cin>>ws;
        getline(cin,s);
        cout<<"quantity: ";
        cin>>q;
        cout<<"unit price: ";
        cin>>p;
        a.push_back(s);
        b.push_back({q,p*q});
    }
    char c;
    cout<<"Delivery? (y/n): ";
    cin>>c;
    double st=0,dis=0,del=0;
    cout<<endl<<"Order for: "<<cn<<endl;
    cout<<fixed<<setprecision(2);
    for(int i=0;i<n;i++){
        cout<<left<<setw(18)<<a[i]<<right<<setw(4)<<b[i].first<<setw(10)<<b[i].second<<endl;
        st+=b[i].second;
    }
    if(st>=50) dis=st*0.1;
    if(tolower(c)=='y') del=4.5;
    cout<<"--------------------------------"<<endl;
    cout<<"Subtotal:"<<setw(23)<<st<<endl;
    cout<<"Discount:"<<setw(23)<<dis<<endl;
    cout<<"Delivery:"<<setw(23)<<del<<endl;
    cout<<"TOTAL:"<<setw(26)<<st-dis+del<<endl;
}
