/*
 * We did Haskell last term so I tried to do this with no loops at all.
 */

static int length(const char *s)
{
    return *s == '\0' ? 0 : 1 + length(s + 1);
}

static int words_after(char previous, const char *s)
{
    if (*s == '\0')
        return 0;
    return (previous == ' ' && *s != ' ') + words_after(*s, s + 1);
}

static void flip(char *s, int n)
{
    if (n < 2)
        return;
    const char head = s[0];
    s[0] = s[n - 1];
    s[n - 1] = head;
    flip(s + 1, n - 2);
}

static void caps_after(char previous, char *s)
{
    if (*s == '\0')
        return;
    if (previous == ' ' && *s >= 'a' && *s <= 'z')
        *s += 'A' - 'a';
    caps_after(*s, s + 1);
}

static long sum(const int *xs, int n)
{
    return n == 0 ? 0 : xs[0] + sum(xs + 1, n - 1);
}

static int max(int a, int b)
{
    return a < b ? b : a;
}

int count_words(const char *text) { return words_after(' ', text); }

void reverse(char *text) { flip(text, length(text)); }

void capitalise(char *text) { caps_after(' ', text); }

double mean(const int values[], int count) { return (double)sum(values, count) / count; }

int remove_all(int values[], int count, int unwanted)
{
    if (count == 0)
        return 0;
    const int last = values[count - 1];
    const int n = remove_all(values, count - 1, unwanted);
    if (last == unwanted)
        return n;
    values[n] = last;
    return n + 1;
}

int largest(const int values[], int count)
{
    return count == 1 ? values[0] : max(values[0], largest(values + 1, count - 1));
}
