// Lab 6 part 1

#include <iostream>
#include <cstdlib>
using namespace std;
int rolldie();
int main(){
int s;
int temp;
cout << "Enter seed value: ";
  cin >> s;
  srand(s);
for(int i=0;i<=5;i++){
    int one = rolldie(); int two = rolldie();
  //cout << "DEBUG " << one << " " << two << "\n";
cout << "Player rolled " << one << " + " << two << " = " << one+two << "\n";
    }
return 0;
}


int rolldie(){
int roll = 1 + rand()%8;
  while(roll == 7 || roll == 8)
  roll = 1 + rand()%8;
    return roll;}
