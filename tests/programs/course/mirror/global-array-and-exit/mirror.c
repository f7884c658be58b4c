#include<stdio.h>
#include<stdlib.h>

int pic[1000][1000];
int head[8];
int W,H,big;

void load(char name[])
{
	FILE *f;
	int i,j;
	f=fopen(name,"r");
	if(!f)
	{
		printf("Cannot open ");
		printf("%s",name);
		printf("\n");
		exit(2);
	}
	for(i=0;i<8;i++)
		head[i]=getc(f);
	/* 71 82 69 89 is GREY in ascii */
	if(head[7]==EOF||head[0]!=71||head[1]!=82||head[2]!=69||head[3]!=89)
	{
		puts("Not a picture");
		exit(3);
	}
	W=head[5]*256+head[4];
	H=head[7]*256+head[6];
	for(i=0;i<H;i++)
		for(j=0;j<W;j++)
		{
			pic[i][j]=getc(f);
			if(pic[i][j]>big) big=pic[i][j];
		}
	fclose(f);
}

void save(char name[])
{
	FILE *f;
	int i,j;
	f=fopen(name,"w");
	for(i=0;i<8;i++)
		putc(head[i],f);
	for(i=0;i<H;i++)
		for(j=W-1;j>=0;j--)
			putc(pic[i][j],f);
	fclose(f);
}

int main(int argc,char *argv[])
{
	if(argc<3||argc>3)
	{
		puts("Usage: mirror IN OUT");
		exit(1);
	}
	load(argv[1]);
	save(argv[2]);
	printf("Mirrored %i by %i pixels, brightest %i\n",W,H,big);
	exit(0);
}
