#include <iostream>
#include <stdexcept>
using namespace std;

class IntStack{
    int* stk;
    int sz;
    int room;
public:
    IntStack(){ room=4; sz=0; stk=new int[room]; }
    IntStack(int r){ room=r; sz=0; stk=new int[room]; }
    IntStack(const IntStack& s){
        room=s.room;
        sz=s.sz;
        stk=new int[room];
        for(int i=0;i<sz;i++) stk[i]=s.stk[i];
    }
    ~IntStack(){ delete[] stk; }

    int size() const { return sz; }
    bool empty() { return sz==0; }

    void push(int a){
        if(sz==room){
            int* stk2=new int[room+1];
            for(int i=0;i<sz;i++) stk2[i]=stk[i];
            delete[] stk;
            stk=stk2;
            room++;
        }
        stk[sz]=a;
        sz++;
    }
    void push(int a,int b){
        for(int i=0;i<b;i++) push(a);
    }
    int top() const {
        if(empty()) throw out_of_range("empty");
        return stk[sz-1];
    }
    int pop(){
        int a=top();
        sz--;
        return a;
    }
    void pop(int n){
        if(n>=sz) sz=0;
        else sz-=n;
    }
};
