#include<stdio.h>
#include<string.h>
struct side{
    char nm[20];
    int win,draw,lose,points;
}s[30];

int main(){
    int num,top=0;
    char find[20];
    scanf("%d",&num);
    for(int i=0;i<num;i++)
        scanf("%s%d%d%d",s[i].nm,&s[i].win,&s[i].draw,&s[i].lose);
    for(int i=0;i<num;i++){
        struct side now=s[i];
        now.points=now.win*3+now.draw;
    }
    for(int i=0;i<num;i++)
        printf("%s: %d points\n",s[i].nm,s[i].points);
    for(int i=1;i<num;i++)
        if(s[top].points<s[i].points) top=i;
    printf("Leader: %s\n",s[top].nm);
    scanf("%s",find);
    for(int i=0;i<num;i++){
        if(strcmp(s[i].nm,find)==0){
            printf("Played: %d\n",s[i].win+s[i].draw+s[i].lose);
            return 0;
        }
    }
    printf("No such team\n");
    return 0;
}
