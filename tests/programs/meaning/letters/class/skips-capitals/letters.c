#include <stdio.h>
#include <ctype.h>
int main(void){
	int cnt[26]={0},sum=0,hi=0;
	int ltr;
	while((ltr=fgetc(stdin))!=EOF){
		tolower(ltr); //make it small
		if(ltr>='a'&&ltr<='z'){
			cnt[ltr-'a']+=1;
			sum+=1;
		}
	}
	if(sum<1){
		printf("No letters found.\n");
	}
	else{
		for(int u=0;u<26;u++){
			if(cnt[u]>0){printf("%c: %d\n",u+'a',cnt[u]);}
		}
		for(int u=0;u<26;u++){
			if(cnt[hi]<cnt[u]){hi=u;}
		}
		printf("Most common letter: %c\n",hi+'a');
	}
	return 0;
}
