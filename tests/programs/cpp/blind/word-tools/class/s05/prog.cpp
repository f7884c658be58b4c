#include <iostream>
#include <string>
#include <ctype.h>
#include <string.h>
using namespace std;

int main()
{
	string buf;
	int lines = 0, total = 0;

	while (getline(cin, buf))
	{
		int len = buf.length();
		int i, nw = 0, nv = 0, run = 0, maxLen = 0, maxPos = 0;
		string out, letters;
		lines++;

		for (i = 0; i < len; i++)
		{
			if (buf[i] == ' ')
			{
				run = 0;
				continue;
			}
			if (run == 0) /* start of a word */
			{
				if (nw > 0) out += ' ';
				out += toupper(buf[i]);
				nw++;
			}
			else
				out += buf[i];
			run++;
			if (run > maxLen)
			{
				maxLen = run;
				maxPos = i - run + 1;
			}
			if (strchr("AEIOUaeiou", buf[i]) != NULL) nv++;
			if (isalnum(buf[i])) letters += toupper(buf[i]);
		}

		int flag = 1;
		int m = letters.length();
		for (i = 0; i < m / 2; i++)
			if (letters[i] != letters[m - 1 - i]) flag = 0;

		if (nw == 0)
			cout << "Line " << lines << " is blank" << endl;
		else
		{
			cout << "Line " << lines << ": " << out << endl;
			cout << "Words: " << nw << endl;
			cout << "Vowels: " << nv << endl;
			cout << "Longest: " << buf.substr(maxPos, maxLen) << endl;
			cout << "Palindrome: ";
			if (flag == 1) cout << "yes" << endl;
			else cout << "no" << endl;
		}
		total = total + nw;
	}
	cout << "Total words: " << total << endl;
	return 0;
}
