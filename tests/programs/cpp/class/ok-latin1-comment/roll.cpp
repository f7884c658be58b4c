// roll.cpp
#include<iostream>
#include<cstdlib>
using namespace std;
int rolldie();
int d1,d2; //les deux dés
int seed;
int main(){
   cout<<"Enter seed value: ";
   cin>>seed;
   srand(seed);
   int left=5;
   while(left>0){
      d1=rolldie();
      d2=rolldie();
      cout<<"Player rolled ";
      cout<<d1;
      cout<<" + ";
      cout<<d2;
      cout<<" = "<<d1+d2;
      cout<<"\n";
      left--;
   }
}
int rolldie(){
   int val=7;
   while(val>=7){
      val=(rand()%8)+1;
   }
   return val;
}
