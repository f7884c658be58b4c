// RULES: no strlen(), no goto, no global variables!!
#include <stdio.h>

#define SPACE ' '
#define CASE_GAP ('a' - 'A')

// int total;   <- was global, moved it into mean

// does the same as strlen(text)
int my_strlen(const char *text){
  int n = 0;
  while(text[n]) ++n;
  return n;
}

// where the next word starts (or the end if there isnt one)
int goto_next_word(const char *text, int pos){
  while(text[pos] == SPACE) ++pos;
  return pos;
}

int goto_word_end(const char *text, int pos){
  while(text[pos] != SPACE && text[pos] != 0) ++pos;
  return pos;
}

int count_words(const char *text){
  int found = 0;
  int pos = goto_next_word(text, 0);
  while(text[pos] != 0){
    ++found;
    pos = goto_next_word(text, goto_word_end(text, pos));
    //printf("pos=%d\n", pos);
  }
  return found;
}

void reverse(char *text){
  /* old version
  int len = strlen(text);
  */
  int len = my_strlen(text);
  for(int k = 0; k < len/2; ++k){
    char c = text[len-k-1];
    text[len-k-1] = text[k];
    text[k] = c;
  }
}

void capitalise(char *text){
  int pos = goto_next_word(text, 0);
  while(text[pos] != 0){
    if('a' <= text[pos] && text[pos] <= 'z') text[pos] -= CASE_GAP;
    pos = goto_next_word(text, goto_word_end(text, pos));
  }
}

double mean(const int values[], int count){
  int total = 0;
  for(int k = 0; k < count; ++k) total += values[k];
  return total / (double) count;
}

int remove_all(int values[], int count, int unwanted){
  int gone = 0;
  for(int k = 0; k < count; ++k){
    if(values[k] == unwanted) ++gone;
    else values[k-gone] = values[k];
  }
  return count - gone;
}

int largest(const int values[], int count){
  if(count <= 1) return values[0];
  int other = largest(&values[1], count-1);
  if(other > values[0]) return other;
  return values[0];
}

int main(){
  printf("length without strlen(): %d\n", my_strlen("testing"));
  printf("words: %d\n", count_words(" one  two "));
}
