#include <stdlib.h>
#include <string.h>
#include <stdio.h>
#include "list.h"

Node * list_insert( Node * head, int value ) {
    Node * item = malloc( sizeof( Node ) );
    item->value = value;
    item->next = head;
    Node * spot = NULL;
    // slide along until the next one is bigger
    while ( item->next && item->next->value <= value ) {
        spot = item->next;
        item->next = spot->next;
    }
    if ( spot ) {
        spot->next = item;
        return head;
    }
    return item;
}

Node * list_remove( Node * head, int value ) {
    if ( !head ) return head;
    if ( head->value == value ) {
        Node * second = head->next;
        free( head );
        return second;
    }
    for ( Node * i = head; i->next; i = i->next ) {
        if ( i->next->value == value ) {
            i->next = i->next->next;   // skip over it
            break;
        }
    }
    return head;
}

Node * list_reverse( Node * head ) {
    Node * flipped = NULL;
    while ( head ) {
        Node * top = head;
        head = head->next;
        top->next = flipped;
        flipped = top;
    }
    return flipped;
}

int list_length( const Node * head ) {
    int len = 0;
    for ( const Node * i = head; i; i = i->next ) len += 1;
    return len;
}

void list_print( const Node * head ) {
    printf( "List:" );
    for ( const Node * i = head; i; i = i->next ) printf( " %d", i->value );
    printf( "\n" );
}

void list_free( Node * head ) {
    while ( head ) {
        Node * top = head;
        head = head->next;
        free( top );
    }
}

int main( void ) {
    Node * nums = NULL;
    char text[ 200 ];
    while ( fgets( text, 200, stdin ) ) {
        char * space = strchr( text, ' ' );
        if ( strstr( text, "add" ) && space ) nums = list_insert( nums, atoi( space ) );
        if ( strstr( text, "remove" ) && space ) nums = list_remove( nums, atoi( space ) );
        if ( strstr( text, "print" ) ) list_print( nums );
        if ( strstr( text, "length" ) ) printf( "Length: %d\n", list_length( nums ) );
    }
    list_free( nums );
    return 0;
}
