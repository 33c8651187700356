// The usual contest entry for rainy, as the benchmark's baseline: one search for
// the cost of every map, then for each case a count of digit pairs and a scan of
// all the maps.
#include <cstdio>
#include <cstring>

const int MAPS = 46656;

static unsigned char maps[MAPS][6];  // in the order found
static int costs[MAPS];
static bool seen[MAPS];

static int indexOf(const unsigned char *map) {
    int index = 0;
    for (int digit = 0; digit < 6; digit++) index = index * 6 + map[digit];
    return index;
}

int main() {
    for (int digit = 0; digit < 6; digit++) maps[0][digit] = digit;
    seen[indexOf(maps[0])] = true;
    int found = 1;
    for (int head = 0; head < found; head++) {
        for (int from = 0; from < 6; from++) {
            for (int to = 0; to < 6; to++) {
                unsigned char next[6];
                for (int digit = 0; digit < 6; digit++) next[digit] = maps[head][digit] == from ? to : maps[head][digit];
                int index = indexOf(next);
                if (seen[index]) continue;
                seen[index] = true;
                memcpy(maps[found], next, 6);
                costs[found++] = costs[head] + 1;
            }
        }
    }
    char goal[128], start[128];
    while (scanf("%127s%127s", goal, start) == 2) {
        int pairs[6][6] = {}, length = strlen(start), par = length;
        for (int i = 0; i < length; i++) pairs[start[i] - '1'][goal[i] - '1']++;
        for (int i = 0; i < found; i++) {
            const unsigned char *m = maps[i];
            int right = pairs[0][m[0]] + pairs[1][m[1]] + pairs[2][m[2]] + pairs[3][m[3]] + pairs[4][m[4]] + pairs[5][m[5]];
            int steps = costs[i] + length - right;
            if (steps < par) par = steps;
        }
        printf("%d\n", par);
    }
}
