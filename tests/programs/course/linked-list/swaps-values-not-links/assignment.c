#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include"list.h"

void swap(int *a,int *b)
{
    int t=*a;
    *a=*b;
    *b=t;
}

//put it at the front and bubble the number along
Node *list_insert(Node *head,int value)
{
    Node *p=malloc(sizeof(struct node));
    p->value=value;
    p->next=head;
    head=p;
    while(p->next!=NULL&&p->value>p->next->value)
    {
        swap(&p->value,&p->next->value);
        p=p->next;
    }
    return head;
}

Node *list_remove(Node *head,int value)
{
    Node *p=head,*q=NULL;
    while(p!=NULL&&p->value!=value)
    {
        q=p;
        p=p->next;
    }
    if(p==NULL) return head;
    if(q==NULL) head=p->next;
    else q->next=p->next;
    free(p);
    return head;
}

//copy to an array then write them back backwards
Node *list_reverse(Node *head)
{
    int n=list_length(head),i=0;
    if(n<2) return head;
    int *arr=malloc(n*sizeof(int));
    Node *p;
    for(p=head;p!=NULL;p=p->next) arr[i++]=p->value;
    for(p=head;p!=NULL;p=p->next) p->value=arr[--i];
    free(arr);
    return head;
}

int list_length(const Node *head)
{
    int n=0;
    while(head!=NULL){n++;head=head->next;}
    return n;
}

void list_print(const Node *head)
{
    printf("List:");
    while(head!=NULL){printf(" %d",head->value);head=head->next;}
    printf("\n");
}

void list_free(Node *head)
{
    Node *p;
    while(head!=NULL){p=head;head=head->next;free(p);}
}

int main()
{
    Node *head=NULL;
    char s[50];
    int n;
    while(scanf("%s",s)!=EOF)
    {
        if(strcmp(s,"add")==0){scanf("%d",&n);head=list_insert(head,n);}
        else if(strcmp(s,"remove")==0){scanf("%d",&n);head=list_remove(head,n);}
        else if(strcmp(s,"print")==0){list_print(head);}
        else if(strcmp(s,"length")==0){printf("Length: %d\n",list_length(head));}
        //printf("DEBUG %s\n",s);
    }
    list_free(head);
    //system("pause");
    return 0;
}
