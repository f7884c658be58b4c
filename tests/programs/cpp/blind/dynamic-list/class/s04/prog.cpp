// Program 9, Hob Thistlewhump
#include <iostream>
#include <string>
using namespace std;

struct node
{
	int data;
	node* link;
};

node* insertEnd(node* start, int num)
{
	node* fresh = new node;
	fresh->data = num;
	fresh->link = NULL;
	if (start == NULL)
		return fresh;
	node* walk = start;
	while (walk->link != NULL)
		walk = walk->link;
	walk->link = fresh;
	return start;
}

node* takeOut(node* start, int num)
{
	if (start != NULL && start->data == num)
	{
		node* second = start->link;
		delete start;
		return second;
	}
	node* walk = start;
	while (walk != NULL && walk->link != NULL)
	{
		if (walk->link->data == num)
		{
			walk->link = walk->link->link;
			return start;
		}
		walk = walk->link;
	}
	cout << num << " not found" << endl;
	return start;
}

void display(node* start)
{
	if (start == NULL)
		cout << "List is empty";
	else
		cout << "List:";
	for (node* walk = start; walk != NULL; walk = walk->link)
		cout << " " << walk->data;
	cout << endl;
}

int main()
{
	node* start = NULL;
	string input;
	int num, total = 0;

	while (cin >> input)
	{
		if (input == "add")
		{
			cin >> num;
			start = insertEnd(start, num);
		}
		else if (input == "remove")
		{
			cin >> num;
			start = takeOut(start, num);
		}
		else
			display(start);
	}

	while (start != NULL)
	{
		node* temp = start;
		start = start->link;
		delete temp;
		total++;
	}
	cout << "Size: " << total << endl;
	return 0;
}
