/*******************************************
 * Programming 1, linked list exercise
 * Purpose: keeps whole numbers in order
 *******************************************/
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "list.h"

int main(void)
{
    Node *pHead = NULL;         /* start of the list */
    char szCommand[25] = "";    /* what the user typed */
    int iValue = 0;             /* number after the command */

    /* keep going until the end of the file */
    while (!feof(stdin))
    {
        scanf("%24s", szCommand);

        if (0 == strcmp(szCommand, "add"))
        {
            scanf("%d", &iValue);
            pHead = list_insert(pHead, iValue);
        }
        else if (0 == strcmp(szCommand, "remove"))
        {
            scanf("%d", &iValue);
            pHead = list_remove(pHead, iValue);
        }
        else if (0 == strcmp(szCommand, "print"))
        {
            list_print(pHead);
        }
        else if (0 == strcmp(szCommand, "length"))
        {
            printf("Length: %d\n", list_length(pHead));
        }
    } /* end while */

    list_free(pHead);
    return 0;
} /* end main */

Node *list_insert(Node *pHead, int iValue)
{
    Node *pNew = (Node *)malloc(sizeof(Node));
    Node *pWalk = pHead;

    pNew->value = iValue;
    if ((NULL == pHead) || (iValue <= pHead->value))
    {
        pNew->next = pHead;
        pHead = pNew;
    }
    else
    {
        while ((NULL != pWalk->next) && (pWalk->next->value < iValue))
        {
            pWalk = pWalk->next;
        }
        pNew->next = pWalk->next;
        pWalk->next = pNew;
    }
    return pHead;
} /* end list_insert */

Node *list_remove(Node *pHead, int iValue)
{
    Node *pResult = pHead;

    if (NULL != pHead)
    {
        if (iValue == pHead->value)
        {
            pResult = pHead->next;
            free(pHead);
        }
        else
        {
            pHead->next = list_remove(pHead->next, iValue);
        }
    }
    return pResult;
} /* end list_remove */

Node *list_reverse(Node *pHead)
{
    Node *pBack = NULL;
    Node *pFront = NULL;

    while (NULL != pHead)
    {
        pFront = pHead->next;   /* remember the rest */
        pHead->next = pBack;    /* turn the arrow round */
        pBack = pHead;
        pHead = pFront;
    }
    return pBack;
} /* end list_reverse */

int list_length(const Node *pHead)
{
    int iCount = 0;

    while (NULL != pHead)
    {
        iCount++;
        pHead = pHead->next;
    }
    return iCount;
} /* end list_length */

void list_print(const Node *pHead)
{
    printf("List:");
    while (NULL != pHead)
    {
        printf(" %d", pHead->value);
        pHead = pHead->next;
    }
    printf("\n");
} /* end list_print */

void list_free(Node *pHead)
{
    if (NULL != pHead)
    {
        list_free(pHead->next);
        free(pHead);
    }
} /* end list_free */
