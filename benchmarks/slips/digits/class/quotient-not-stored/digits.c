#include <stdio.h>
int main(void){
	int a,t;
	int howmany=1;
	scanf("%d",&a);
	if(a<0){
		a=0-a;
	}
	t=a;
	int s=t%10;
	int r=t%10;
	while(t>=10){
		t/10;
		s=s+t%10;
		r=r*10+t%10;
		howmany++;
	}
	printf("Digits: %d\n",howmany);
	printf("Sum: %d\n",s);
	printf("Reversed: %d\n",r);
	if(r!=a){
		printf("Palindrome: no\n");
	}else{
		printf("Palindrome: yes\n");
	}
	return 0;
}
