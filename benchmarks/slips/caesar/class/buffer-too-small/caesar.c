#include <stdio.h>
#include <string.h>

int main(void){
	char s[20];
	int k=0;
	int cnt=0;
	printf("Message: ");
	fgets(s,sizeof(s),stdin);
	char *nl=strchr(s,'\n');
	if(nl) *nl=0;
	printf("Shift: ");
	scanf("%d",&k);
	for(char *p=s;*p;p++){
		if((*p>='a'&&*p<='z')||(*p>='A'&&*p<='Z')){
			cnt++;
			for(int step=0;step<k;step++){
				if(*p=='z') *p='a';
				else if(*p=='Z') *p='A';
				else *p=*p+1;
			}
		}
	}
	printf("Coded: %s\n",s);
	printf("Letters: %d of %zu\n",cnt,strlen(s));
	return 0;
}
