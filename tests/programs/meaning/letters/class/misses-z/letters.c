/* counts letters */
#include <stdio.h>

int main (void)
{
    int table[128] = {0};
    int sym, fav = 0;

    while ( (sym = getchar ()) != EOF )
      {
        if ( sym >= 'A' && sym <= 'Z' )
            sym = sym + ('a' - 'A');
        if ( sym >= 'a' && sym <= 'z' )
            table[sym]++;
      }

    printf ("Letter frequencies:\n");
    for ( sym = 'a'; sym < 'z'; sym++ )
      {
        if ( table[sym] == 0 )
            continue;
        printf ("  %c -> %d\n", sym, table[sym]);
        if ( table[sym] > table[fav] )
            fav = sym;
      }

    if ( fav != 0 )
        printf ("The commonest is %c\n", fav);
    else
        printf ("No letters!\n");
    return 0;
}
