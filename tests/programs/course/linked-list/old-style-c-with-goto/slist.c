/*
 * SORTED LIST
 * Written in the style of the C book from the library.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "list.h"

#define EQ(a, b) (strcmp(a, b) == 0)

Node *
list_insert(h, v)
Node *h;
int v;
{
        register Node *p, *q;
        Node *n;

        for (q = NULL, p = h; p != NULL && p->value <= v; q = p, p = p->next)
                ;
        if ((n = (Node *) malloc(sizeof(Node))) == NULL)
                exit(1);
        n->value = v;
        n->next = p;
        if (q == NULL)
                return n;
        q->next = n;
        return h;
}

Node *
list_remove(h, v)
Node *h;
int v;
{
        register Node *p, *q;

        for (q = NULL, p = h; p != NULL; q = p, p = p->next)
                if (p->value == v)
                        goto found;
        return h;
found:
        if (q != NULL)
                q->next = p->next;
        else
                h = p->next;
        free((char *) p);
        return h;
}

Node *
list_reverse(h)
Node *h;
{
        Node *r, *t;

        for (r = NULL; h != NULL; r = h, h = t) {
                t = h->next;
                h->next = r;
        }
        return r;
}

list_length(h)
const Node *h;
{
        int n = 0;

        for (; h != NULL; h = h->next)
                ++n;
        return n;
}

void
list_print(h)
const Node *h;
{
        for (printf("List:"); h != NULL; h = h->next)
                printf(" %d", h->value);
        putchar('\n');
}

void
list_free(h)
Node *h;
{
        Node *t;

        for (; h != NULL; h = t) {
                t = h->next;
                free((char *) h);
        }
}

main()
{
        static char buf[BUFSIZ], cmd[BUFSIZ];
        Node *h = NULL;
        int v, nf;

        while (fgets(buf, BUFSIZ, stdin) != NULL) {
                if ((nf = sscanf(buf, "%s%d", cmd, &v)) < 1)
                        continue;
                if (nf == 2 && EQ(cmd, "add"))
                        h = list_insert(h, v);
                else if (nf == 2 && EQ(cmd, "remove"))
                        h = list_remove(h, v);
                else if (EQ(cmd, "print"))
                        list_print(h);
                else if (EQ(cmd, "length"))
                        printf("Length: %d\n", list_length(h));
        }
        list_free(h);
        exit(0);
}
