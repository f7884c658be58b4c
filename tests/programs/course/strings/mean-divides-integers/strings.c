#include <stdio.h>

// Question 1
int count_words(const char *text)
{
    int answer = 0;
    int index = 0;
    while (1)
    {
        // skip the spaces
        while (text[index] == ' ')
        {
            index++;
        }
        // stop at the end
        if (text[index] == '\0')
        {
            break;
        }
        answer++;
        // skip the word
        while (text[index] != ' ' && text[index] != '\0')
        {
            index++;
        }
    }
    return answer;
}

// Question 2
void reverse(char *text)
{
    int end = -1;
    while (text[end + 1] != '\0')
    {
        end++;
    }
    for (int start = 0; start < end; start++)
    {
        char letter = text[start];
        text[start] = text[end];
        text[end] = letter;
        end--;
    }
}

// Question 3
void capitalise(char *text)
{
    for (int index = 0; text[index] != '\0'; index++)
    {
        if (text[index] >= 'a' && text[index] <= 'z')
        {
            if (index == 0)
            {
                text[index] -= 32;
            }
            else if (text[index - 1] == ' ')
            {
                text[index] -= 32;
            }
        }
    }
}

// Question 4
double mean(const int values[], int count)
{
    int sum = 0;
    for (int index = 0; index < count; index++)
    {
        sum += values[index];
    }
    // cast so we get decimals
    double answer = (double) (sum / count);
    return answer;
}

// Question 5
int remove_all(int values[], int count, int unwanted)
{
    int answer = 0;
    for (int index = 0; index < count; index++)
    {
        values[answer] = values[index];
        if (values[answer] != unwanted)
        {
            answer++;
        }
    }
    return answer;
}

// Question 6
int largest(const int values[], int count)
{
    // base case
    if (count == 1)
    {
        return values[0];
    }
    // recursive case
    int answer = largest(values + 1, count - 1);
    if (values[0] > answer)
    {
        answer = values[0];
    }
    return answer;
}

int main(void)
{
    int numbers[] = {10, 20, 30};
    printf("%f should be 20\n", mean(numbers, 3));
    printf("%i should be 30\n", largest(numbers, 3));
}
