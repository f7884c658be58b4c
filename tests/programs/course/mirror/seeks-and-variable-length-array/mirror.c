#include <stdio.h>

int main(int argc, char* argv[]){
   if(argc == 3){
      FILE* inFile = fopen(argv[1], "rb");
      if(inFile != NULL){
         //find out how long the file is first
         fseek(inFile, 0, SEEK_END);
         long fileSize = ftell(inFile);
         rewind(inFile);
         int isPicture = 0;
         unsigned char h[8];
         if(fileSize >= 8){
            fread(h, 8, 1, inFile);
            if(h[0] == 'G' && h[1] == 'R' && h[2] == 'E' && h[3] == 'Y'){
               isPicture = 1;
            }
         }
         if(isPicture == 1){
            int across = h[4] + (h[5] * 256);
            int down = h[6] + (h[7] * 256);
            unsigned char grid[down][across];
            unsigned char line[across];
            int best = -1;
            //last row first
            for(int a = down - 1; a >= 0; a--){
               fseek(inFile, 8 + a * across, SEEK_SET);
               fread(line, across, 1, inFile);
               for(int b = 0; b < across; b++){
                  grid[a][across - b - 1] = line[b];
                  if(best < line[b]){
                     best = line[b];
                  }
               }
            }
            fclose(inFile);
            FILE* outFile = fopen(argv[2], "wb+");
            fwrite(h, 8, 1, outFile);
            fwrite(grid, sizeof(grid), 1, outFile);
            fclose(outFile);
            printf("Mirrored %d by %d pixels, ", across, down);
            printf("brightest %d\n", best);
         }else{
            fclose(inFile);
            printf("Not a picture\n");
            return 3;
         }
      }else{
         printf("Cannot open %s\n", argv[1]);
         return 2;
      }
   }else{
      printf("Usage: mirror IN OUT\n");
      return 1;
   }
   return 0;
}
