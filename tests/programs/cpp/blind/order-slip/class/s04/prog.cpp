#include <iostream>
#include <string>
#include <sstream>
using namespace std;

int main()
{
   string buyer, thing;
   int total_items, q;
   double unit, running = 0;
   stringstream slip;

   slip << fixed << setprecision(2);

   cout << "Customer name: ";
   getline(cin, buyer);
   cout << "Number of items: ";
   cin >> total_items;
   if (total_items <= 0)
   {
      cout << "Nothing ordered.\n";
      return 0;
   }

   int done = 0;
   while (done < total_items)
   {
      done++;
      cin.ignore(80, '\n');
      cout << "Item " << done << " name: ";
      getline(cin, thing);
      cout << "Quantity: ";
      cin >> q;
      cout << "Unit price: ";
      cin >> unit;
      running += q * unit;
      slip << left << setw(20) << thing << right << setw(5) << q << setw(10) << q * unit << "\n";
   }

   char yn;
   cout << "Delivery (y/n)? ";
   cin >> yn;

   double saving = 0;
   double post = 0;
   if (running >= 50)
      saving = running * .1;
   if (yn == 'y' or yn == 'Y')
      post = 4.5;

   slip << "-----------------------------------\n";
   slip << "Subtotal" << setw(27) << running << "\n";
   slip << "Discount" << setw(27) << saving << "\n";
   slip << "Delivery" << setw(27) << post << "\n";
   slip << "Total   " << setw(27) << running - saving + post << "\n";

   cout << "Order for " << buyer << "\n" << slip.str();
   return 0;
}
