#include <stdio.h>

int count_words(const char *text)
{
int w=0;
int i=0;
while (text[i]!='\0') {
if (text[i]!=' ' && (text[i+1]==' ' || text[i+1]=='\0')) w++;
i++;
}
return w;
}

void reverse(char *text)
{
int l=0;
while (text[l]!='\0') l++;
for (int i=0; i<l/2; i++) {
char x=text[i];
text[i]=text[l-1-i];
text[l-1-i]=x;
}
}

void capitalise(char *text)
{
char before=' ';
for (int i=0; text[i]!='\0'; i++) {
if (before==' ' && text[i]>96 && text[i]<123) text[i]-=32;
before=text[i];
}
}

double mean(const int values[], int count)
{
double add=0;
for (int i=0; i<count; i++) add+=values[i];
return add/count;
}

// did these last two on the bus, havent run them
int remove_all(int values[], int count, int unwanted)
{
int j=0;
for (int i=0, i<count, i++) {
if (values[i]!=unwanted) values[j++]=values[i];
}
return j;
}

int largest(const int values[], int count)
{
if (count==1) return values[0];
int m=largest(values,count-1)
if (m>values[count-1]) return m;
else return values[count-1];
}
