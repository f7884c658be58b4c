//voilà the bonus: seed -16498 gives 14 wins

#include<iostream>
#include<cstdlib>
using namespace std;
int rolldie();
int throwdice();
int d1,d2; //les deux dés
int seed;
int point;
int main(){
   cout<<"Enter seed value: ";
   cin>>seed;
   srand(seed);
   char yn='y';
   while(yn!='n'){
      point=0;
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
      cout<<"Play again? ";
      cin>>yn;
   }
}
int throwdice(){
   d1=rolldie();
   d2=rolldie();
   int s=d1+d2;
   if(point==0){
      if(s==7||s==11){return 0;}
      if(s<4||s>11){return -1;}
      point=s;
      return s;
   }
   if(s==point){return 0;}
   if(s==7){return -1;}
   return s;
}
int rolldie(){
   int val=7;
   while(val>=7){
      val=(rand()%8)+1;
   }
   return val;
}
