#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "list.h"

Node *list_insert(Node *head, int value)
{
   Node *newnode = (Node*)malloc(sizeof(Node));
   newnode -> value = value;
   newnode -> next = NULL;

   // case 1: empty
   if (head == NULL)
      return newnode;

   // case 2: beginning
   if (value < head -> value)
   {
      newnode -> next = head;
      return newnode;
   }

   Node *temp = head;
   while (temp -> next != NULL)
   {
      // case 3: middle
      if (value > temp -> value && value < temp -> next -> value)
      {
         newnode -> next = temp -> next;
         temp -> next = newnode;
         return head;
      }
      temp = temp -> next;
   }

   // case 4: end
   if (value > temp -> value)
      temp -> next = newnode;
   return head;
}

Node *list_remove(Node *head, int value)
{
   // case 1: empty
   if (head == NULL)
      return NULL;

   // case 2: beginning
   Node *temp = head;
   if (head -> value == value)
   {
      head = head -> next;
      free(temp);
      return head;
   }

   // case 3: anywhere else
   while (temp -> next != NULL)
   {
      if (temp -> next -> value == value)
      {
         Node *temp2 = temp -> next;
         temp -> next = temp2 -> next;
         free(temp2);
         return head;
      }
      temp = temp -> next;
   }
   return head;
}

Node *list_reverse(Node *head)
{
   Node *temp = NULL, *temp2 = NULL;
   while (head != NULL)
   {
      temp2 = head -> next;
      head -> next = temp;
      temp = head;
      head = temp2;
   }
   return temp;
}

int list_length(const Node *head)
{
   int counter = 0;
   for (const Node *temp = head; temp != NULL; temp = temp -> next)
      counter = counter + 1;
   return counter;
}

void list_print(const Node *head)
{
   printf("List:");
   for (const Node *temp = head; temp != NULL; temp = temp -> next)
      printf(" %d", temp -> value);
   printf("\n");
}

void list_free(Node *head)
{
   while (head != NULL)
   {
      Node *temp = head;
      head = head -> next;
      free(temp);
   }
}

int main(void)
{
   Node *head = NULL;
   char choice[16];
   int number;

   while (scanf("%15s", choice) > 0)
   {
      if (strcmp(choice, "print") == 0)
         list_print(head);
      else if (strcmp(choice, "length") == 0)
         printf("Length: %d\n", list_length(head));
      else
      {
         scanf("%d", &number);
         if (strcmp(choice, "add") == 0)
            head = list_insert(head, number);
         else
            head = list_remove(head, number);
      }
   }
   list_free(head);
   return 0;
}
