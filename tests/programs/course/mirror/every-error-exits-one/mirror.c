/*****************************************
 * Program : mirror
 * Purpose : Flips a picture left to right
 *****************************************/
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char *argv[])
{
    /* Declare variables */
    FILE          *pIn, *pOut;
    unsigned char  aHeader[8];
    unsigned char *pRow;
    int            nWidth, nHeight, nRow, nCol;
    int            nBright = 0;

    /* Check the arguments */
    if (argc != 3)
    {
        printf("Usage: mirror IN OUT\n");
        exit(EXIT_FAILURE);
    }

    /* Open the input */
    if ((pIn = fopen(argv[1], "rb")) == NULL)
    {
        printf("Cannot open %s\n", argv[1]);
        exit(EXIT_FAILURE);
    }

    /* Check the header */
    if (fread(aHeader, 8, 1, pIn) == 0 || memcmp(aHeader, "GREY", 4) != 0)
    {
        printf("Not a picture\n");
        fclose(pIn);
        exit(EXIT_FAILURE);
    }
    nWidth  = aHeader[4] + aHeader[5] * 256;
    nHeight = aHeader[6] + aHeader[7] * 256;

    /* Copy the rows */
    pOut = fopen(argv[2], "wb");
    fwrite(aHeader, 8, 1, pOut);
    pRow = (unsigned char *)malloc(nWidth);
    for (nRow = 0; nRow < nHeight; nRow++)
    {
        fread(pRow, 1, nWidth, pIn);
        for (nCol = nWidth - 1; nCol >= 0; nCol--)
        {
            fputc(pRow[nCol], pOut);
            if (pRow[nCol] > nBright)
            {
                nBright = pRow[nCol];
            } /* end if */
        } /* end for */
    } /* end for */

    /* Finish */
    free(pRow);
    fclose(pIn);
    fclose(pOut);
    printf("Mirrored %d by %d pixels, brightest %d\n", nWidth, nHeight, nBright);
    exit(EXIT_SUCCESS);
}
