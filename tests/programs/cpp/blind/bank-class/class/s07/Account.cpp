#include "Account.h"

Account::Account(string h, double c){
    holderName=h;
    cash=c;
    uses=0;
}

void Account::deposit(double d){
    cash+=d;
    uses++;
}

bool withdraw(double w){
    if(w>cash){
        return false;
    }
    cash-=w;
    uses++;
    return true;
}
