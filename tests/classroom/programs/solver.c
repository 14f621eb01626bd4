/* It is C++ too. */
#include <stdio.h>
#include <string.h>

static int players, size, turn, over, places[100], held[100], traps[1000];

static void row(int mark, int place) {
    for (int square = 0; square <= size; square++)
        putchar((place < 0 ? traps[square] : square == place) ? mark : '.');
    putchar('\n');
}

static void roll(int die) {
    int seat = turn;
    turn = (turn + 1) % players;
    if (held[seat]) {
        held[seat] = die % 2;
        printf("player%d %s\n", seat + 1, held[seat] ? "continua preso" : "se libertou");
    } else if (places[seat] + die > size) {
        places[seat] = size, over = 1;
        printf("player%d ganhou\n", seat + 1);
    } else {
        printf("player%d andou para %d\n", seat + 1, places[seat] += die);
        if ((held[seat] = traps[places[seat]])) printf("player%d caiu em uma armadilha\n", seat + 1);
    }
}

int main(void) {
    char line[100];
    int value;
    while (fgets(line, sizeof line, stdin) && printf("$%s", line) && strncmp(line, "end", 3)) {
        if (sscanf(line, "init %d %d", &players, &size) == 2) {
            turn = over = 0;
            memset(places, 0, sizeof places), memset(held, 0, sizeof held), memset(traps, 0, sizeof traps);
        } else if (sscanf(line, "addTrap %d", &value) == 1) {
            traps[value] = 1;
        } else if (sscanf(line, "roll %d", &value) == 1) {
            if (over) puts("game is over"); else roll(value);
        } else {
            for (int seat = 0; seat < players; seat++) printf("player%d: ", seat + 1), row('1' + seat, places[seat]);
            printf("traps__: "), row('x', -1);
        }
    }
    return 0;
}
