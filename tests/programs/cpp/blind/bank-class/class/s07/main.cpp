#include <iostream>
#include <iomanip>
#include "Account.h"
using namespace std;

int main(){
    string h;
    double num;
    char op;
    cout<<"Owner: ";
    getline(cin,h);
    cout<<"Opening balance: ";
    cin>>num;
    Account user(h,num);
    cout<<fixed<<setprecision(2)<<"Command (d/w/b/q): ";
    while(cin>>op && op!='q'){
        if(op=='d'||op=='w'){
            cout<<"Amount: ";
            cin>>num;
        }
        if(op=='b') cout<<"Balance: $"<<user.getBalance()<<endl;
        else if(op!='d'&&op!='w') cout<<"Unknown command"<<endl;
        else if(num<=0) cout<<"Invalid amount"<<endl;
        else if(op=='d'){
            user.deposit(num);
            cout<<"Deposited $"<<num<<endl;
        }
        else if(user.withdraw(num)) cout<<"Withdrew $"<<num<<endl;
        else cout<<"Insufficient funds"<<endl;
        cout<<"Command (d/w/b/q): ";
    }
    cout<<"Final balance for "<<user.getOwner()<<": $"<<user.getBalance()<<endl;
    cout<<"Transactions: "<<user.getTransactions()<<endl;
}
