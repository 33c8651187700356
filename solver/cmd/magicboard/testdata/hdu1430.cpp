// A good contest entry for hdu1430, as the benchmark's baseline: one search over
// ranked boards, every word stored, scanf and puts.
#include <cstdio>
#include <cstring>

const int BOARDS = 40320;
const int MOVES[3][8] = {{7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}};

static char words[BOARDS][24], queue[BOARDS][8];
static unsigned char lengths[BOARDS];
static int ranks[BOARDS];
static bool seen[BOARDS];

static int rank(const char *board) {
    int result = 0;
    for (int i = 0; i < 8; i++) {
        int smaller = 0;
        for (int j = i + 1; j < 8; j++) smaller += board[j] < board[i];
        result = result * (8 - i) + smaller;
    }
    return result;
}

int main() {
    for (int i = 0; i < 8; i++) queue[0][i] = i;
    seen[0] = true;
    for (int head = 0, tail = 1; head < tail; head++) {
        int from = ranks[head];
        for (int move = 0; move < 3; move++) {
            char next[8];
            for (int i = 0; i < 8; i++) next[i] = queue[head][MOVES[move][i]];
            int to = rank(next);
            if (seen[to]) continue;
            seen[to] = true;
            memcpy(words[to], words[from], sizeof words[to]);
            words[to][lengths[from]] = 'A' + move;
            lengths[to] = lengths[from] + 1;
            memcpy(queue[tail], next, 8);
            ranks[tail++] = to;
        }
    }
    char start[16], goal[16];
    while (scanf("%15s%15s", start, goal) == 2) {
        char place[8], renamed[8];
        for (int i = 0; i < 8; i++) place[start[i] - '1'] = i;
        for (int i = 0; i < 8; i++) renamed[i] = place[goal[i] - '1'];
        puts(words[rank(renamed)]);
    }
}
