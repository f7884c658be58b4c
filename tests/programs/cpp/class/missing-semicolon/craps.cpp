// craps.cpp, section 1004
#include <iostream>
#include <cstdlib>
using namespace std;
int rolldie();
int throwdice();
int main(){
int s;
int temp;
cout << "Enter seed value: ";
  cin >> s;
  srand(s);
  int go = 1;
while(go != 0 && go != -1){
    go = throwdice();
    }
return 0;
}

int throwdice(){
    int one = rolldie(); int two = rolldie();
  int both = one+two;
if(both == 7 || both == 11){
cout << "Player rolled " << one << " + " << two << " = " << both << " Player wins!" << endl;
return 0;}
  else if(both == 2 || both == 3 || both == 12){
  cout << "Player rolled " << one << " + " << two << " = " << both << " House wins!" << endl;
  return -1;}
else{
    cout << "Player rolled " << one << " + " << two << " = " << both << " roll again" << endl;
    return both;}
}

int rolldie(){
int roll = 1 + rand()%8;
  while(roll == 7 || roll == 8)
  roll = 1 + rand()%8;
    return roll;}
