import java.util.*;

class Board {
    final int[] places;
    final boolean[] held;
    final List<Integer> traps = new ArrayList<>();
    final int size;
    int turn;
    boolean over;

    Board(int players, int size) {
        this.places = new int[players];
        this.held = new boolean[players];
        this.size = size;
    }

    String row(char mark, List<Integer> squares) {
        char[] row = ".".repeat(size + 1).toCharArray();
        for (int square : squares) row[square] = mark;
        return new String(row);
    }

    void show() {
        for (int seat = 0; seat < places.length; seat++)
            System.out.println("player" + (seat + 1) + ": " + row((char) ('1' + seat), List.of(places[seat])));
        System.out.println("traps__: " + row('x', traps));
    }

    String roll(int die) {
        if (over) return "game is over";
        int seat = turn;
        turn = (turn + 1) % places.length;
        String who = "player" + (seat + 1);
        if (held[seat]) return who + ((held[seat] = die % 2 == 1) ? " continua preso" : " se libertou");
        if (over = places[seat] + die > size) {
            places[seat] = size;
            return who + " ganhou";
        }
        held[seat] = traps.contains(places[seat] += die);
        return who + " andou para " + places[seat] + (held[seat] ? "\n" + who + " caiu em uma armadilha" : "");
    }
}

public class Shell {
    public static void main(String[] args) {
        Board board = null;
        for (Scanner input = new Scanner(System.in); ; ) {
            String line = input.nextLine();
            String[] words = line.split(" ");
            System.out.println("$" + line);
            switch (words[0]) {
                case "init": board = new Board(Integer.parseInt(words[1]), Integer.parseInt(words[2])); break;
                case "addTrap": board.traps.add(Integer.parseInt(words[1])); break;
                case "roll": System.out.println(board.roll(Integer.parseInt(words[1]))); break;
                case "show": board.show(); break;
                default: return;
            }
        }
    }
}
