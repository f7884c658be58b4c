#include<iostream>
#include<cstdlib>
using namespace std;
int rolldie();
int throwdice();
int d1,d2;
int seed;
int main(){
   cout<<"Enter seed value: ";
   cin>>seed;
   srand(seed);
   int state=1;
   while(state>0){
      state=throwdice();
      cout<<"Player rolled ";
      cout<<d1<<" + "<<d2;
      cout<<" = "<<d1+d2<<" ";
      if(state==0){cout<<"Player wins!";}
      else if(state==-1){cout<<"House wins!";}
      else{cout<<"roll again";}
      cout<<"\n";
   }
}
int throwdice(){
   d1=rolldie();
   d2=rolldie();
   if(d1+d2==7||d1+d2==11){return 0;}
   if(d1+d2<4||d1+d2>11){return -1;}
   return d1+d2;
}
int rolldie(){
   int val=7;
   while(val>=7){
      val=(rand()%8)+1;
   }
   return val;
}
