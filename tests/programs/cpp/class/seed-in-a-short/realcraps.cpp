// winningest seed = 15058 (13 games)

#include <iostream>
#include <cstdlib>
using namespace std;
int rolldie();
int firstthrow();
int nextthrow(int sp);
void ask();
int main(){
short s;
int temp;
cout << "Enter seed value: ";
  cin >> temp;
  s = temp;
  srand(s);
while(true){
  int sp = firstthrow();
  int go = sp;
    while(go != 0 && go != -1){
    go = nextthrow(sp);
    }
  ask();
}
return 0;
}

void ask(){
char c = 'n';
  cout << "Play again? ";
  cin >> c;
if(c == 'n') exit(0);
}

int firstthrow(){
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

int nextthrow(int sp){
    int one = rolldie(); int two = rolldie();
  int both = one+two;
if(both == sp){
cout << "Player rolled " << one << " + " << two << " = " << both << " Player wins!" << endl;
return 0;}
  else if(both == 7){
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
