#include <iostream>
#include <string>
using namespace std;

class Link {
public:
  int val;
  Link* rest;
};

Link* front = nullptr;

void put(Link*& l, int val) {
  if (l == nullptr) {
    l = new Link();
    l->val = val;
    l->rest = nullptr;
  }
  else put(l->rest, val);
}

void drop(Link*& l, int val) {
  if (l == nullptr) cout << val << " not found" << endl;
  else if (l->val == val) {
    Link* trash = l;
    l = l->rest;
    delete trash;
  }
  else drop(l->rest, val);
}

int howLong(Link* l) {
  if (l == nullptr) return 0;
  return 1 + howLong(l->rest);
}

string asText(Link* l) {
  if (l == nullptr) return "";
  return " " + to_string(l->val) + asText(l->rest);
}

void wipe(Link* l) {
  if (l == nullptr) return;
  wipe(l->rest);
  delete l;
}

int main() {
  string c;
  int val;
  while (cin >> c) {
    if (c == "add") { cin >> val; put(front, val); }
    else if (c == "remove") { cin >> val; drop(front, val); }
    else if (front == nullptr) cout << "List is empty" << endl;
    else cout << "List:" << asText(front) << endl;
  }
  cout << "Size: " << howLong(front) << endl;
  wipe(front);
  return 0;
}
