/* Does what the words of its input say, in turn, and prints how each attempt went. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static char word[4096], block[1 << 16];
static char *volatile held;

static const char *next(void) { return scanf("%4095s", word) == 1 ? word : ""; }
static void tell(int worked) { printf("%s ", worked ? "yes" : "no"); }

int main(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    while (*next()) {
        if (!strcmp(word, "exit")) {
            return atoi(next());
        } else if (!strcmp(word, "abort")) {
            abort();
        } else if (!strcmp(word, "sleep")) {
            sleep(1000);
        } else if (!strcmp(word, "work")) { /* for so many ms of processor time */
            clock_t end = clock() + atoi(next()) * (CLOCKS_PER_SEC / 1000);
            while (clock() < end) {}
        } else if (!strcmp(word, "hold")) { /* so many MB */
            size_t size = (size_t)atoi(next()) << 20;
            held = malloc(size);
            for (size_t i = 0; i < size; i += 1024) held[i] = 1;
        } else if (!strcmp(word, "complain")) {
            fprintf(stderr, "%50000s", "the end");
        } else if (!strcmp(word, "flood")) {
            const char *name = next();
            int file = strcmp(name, "/dev/stdout") ? open(name, O_WRONLY | O_CREAT, 0600) : 1;
            for (;;) write(file, block, sizeof block);
        } else if (!strcmp(word, "fork")) { /* a child does the rest */
            if (fork() > 0) return wait(NULL) < 0;
        } else if (!strcmp(word, "children")) {
            for (int count = atoi(next()); count > 0; count--)
                if (fork() == 0) return sleep(1000);
        } else if (!strcmp(word, "daemon")) { /* leaves a child behind, holding the output open */
            if (fork() == 0) return setsid() + sleep(1000);
        } else if (!strcmp(word, "read")) {
            tell(open(next(), O_RDONLY) >= 0);
        } else if (!strcmp(word, "append")) {
            tell(write(open(next(), O_WRONLY | O_APPEND | O_CREAT, 0600), "!", 1) == 1);
        } else if (!strcmp(word, "link")) { /* as its output */
            tell(symlink(next(), "a.out") == 0);
        } else if (!strcmp(word, "env")) {
            tell(getenv(next()) != NULL);
        } else if (!strcmp(word, "see")) { /* a process, which is not disturbed */
            tell(kill(atoi(next()), 0) == 0);
        } else if (!strcmp(word, "connect")) { /* to a port of the loopback address */
            struct sockaddr_in to = {.sin_family = AF_INET, .sin_port = htons(atoi(next()))};
            to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
            tell(connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to) == 0);
#ifdef __linux__
        } else if (!strcmp(word, "park")) { /* so many MB, in a file that is in no folder */
            int file = memfd_create("parked", 0);
            for (int blocks = atoi(next()) * 16; blocks > 0; blocks--) write(file, block, sizeof block);
        } else if (!strcmp(word, "pin")) { /* to the first processor */
            cpu_set_t first;
            CPU_ZERO(&first);
            CPU_SET(0, &first);
            sched_setaffinity(0, sizeof first, &first);
#endif
        }
    }
    return 0;
}
