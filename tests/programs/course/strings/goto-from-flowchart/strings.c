/* follows the flowcharts I drew in the tutorial */

int count_words(const char *text)
{
        int p = 0, number = 0;
gap:
        while (text[p] == ' ')
                p++;
        if (text[p] != '\0') {
                number++;
                while (text[p] != '\0' && text[p] != ' ')
                        p++;
                goto gap;
        }
        return number;
}

void reverse(char *text)
{
        int p = 0, q = 0;
        char box;
        while (text[q] != '\0')
                q++;
        while (q - p >= 2) {
                q--;
                box = text[p];
                text[p] = text[q];
                text[q] = box;
                p++;
        }
}

void capitalise(char *text)
{
        int p = 0;
        while (text[p] != '\0') {
                if (text[p] >= 0x61 && text[p] <= 0x7A)
                        text[p] &= ~0x20;
                while (text[p] != '\0' && text[p] != ' ')
                        p++;
                while (text[p] == ' ')
                        p++;
        }
}

double mean(const int values[], int count)
{
        int p = 0;
        double acc = 0;
        while (p < count)
                acc += values[p++];
        return acc / count;
}

int remove_all(int values[], int count, int unwanted)
{
        int p = 0, q = 0;
        while (p < count) {
                int reg = values[p++];
                if (reg != unwanted)
                        values[q++] = reg;
        }
        return q;
}

int largest(const int values[], int count)
{
        int a = values[count - 1], b = a;
        if (count != 1)
                b = largest(values, count - 1);
        if (a > b)
                return a;
        else
                return b;
}
