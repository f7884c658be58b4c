/***********************************
 * Intro to Programming, Homework 5
 ***********************************/
#include <stdio.h>
#include <stdbool.h>

int count_words( const char *text )
{
    int  iWords = 0;
    char cLast  = ' ';

    while ( *text != '\0' )
    {
        if ( cLast == ' ' && *text != ' ' )
            iWords++;
        cLast = *text;
        text++;
    } // end while
    return iWords;
} // end count_words

void reverse( char *text )
{
    if ( *text == '\0' )
        return;

    char *pBack = text;
    while ( *( pBack + 1 ) != '\0' )
        pBack++;

    for ( char *pFront = text; pFront < pBack; pFront++, pBack-- )
    {
        char cTemp = *pFront;
        *pFront    = *pBack;
        *pBack     = cTemp;
    } // end for
} // end reverse

void capitalize( char *text )
{
    bool bNewWord = true;

    while ( *text != '\0' )
    {
        if ( bNewWord && *text >= 'a' && *text <= 'z' )
            *text = 'A' + ( *text - 'a' );
        bNewWord = ( *text == ' ' );
        text++;
    } // end while
} // end capitalize

double mean( const int values[], int count )
{
    double dSum = 0.0;

    for ( int i = 0; i < count; i++ )
        dSum += *( values + i );
    return dSum / count;
} // end mean

int remove_all( int values[], int count, int unwanted )
{
    int iLeft = 0;

    for ( int i = 0; i < count; i++ )
        if ( *( values + i ) != unwanted )
            *( values + iLeft++ ) = *( values + i );
    return iLeft;
} // end remove_all

int largest( const int values[], int count )
{
    int iMax = *values;

    if ( count > 1 )
    {
        int iRest = largest( values + 1, count - 1 );
        if ( iRest > iMax )
            iMax = iRest;
    } // end if
    return iMax;
} // end largest

int main( void )
{
    char szLine[] = "the quick brown fox";

    capitalize( szLine );
    puts( szLine );
    return 0;
} // end main
