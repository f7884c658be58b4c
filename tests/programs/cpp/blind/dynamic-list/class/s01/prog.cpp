#include <iostream>
#include <string>
using namespace std;

int main() {
    int cap = 4;
    int used = 0;
    int* nums = new int[cap];
    string word;

    while (cin >> word) {
        if (word == "add") {
            if (used == cap) {
                cap = cap * 2;
                int* bigger = new int[cap];
                for (int i = 0; i < used; i++)
                    bigger[i] = nums[i];
                delete nums;
                nums = bigger;
            }
            cin >> nums[used];
            used++;
        }
        else if (word == "remove") {
            int target;
            cin >> target;
            int pos = 0;
            while (pos < used && nums[pos] != target)
                pos++;
            if (pos == used) {
                cout << target << " not found" << endl;
            }
            else {
                for (int i = pos; i < used - 1; i++)
                    nums[i] = nums[i + 1];
                used--;
            }
        }
        else if (word == "print") {
            if (used == 0) {
                cout << "List is empty" << endl;
            }
            else {
                cout << "List:";
                for (int i = 0; i < used; i++)
                    cout << " " << nums[i];
                cout << endl;
            }
        }
    }

    cout << "Size: " << used << endl;
    delete[] nums;
    return 0;
}
