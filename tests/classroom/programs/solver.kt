class Board(players: Int, val size: Int) {
    val places = IntArray(players)
    val held = BooleanArray(players)
    val traps = mutableSetOf<Int>()
    var turn = 0
    var over = false

    fun row(mark: String, squares: Set<Int>) = (0..size).joinToString("") { if (it in squares) mark else "." }

    fun show() {
        places.forEachIndexed { seat, place -> println("player${seat + 1}: " + row("${seat + 1}", setOf(place))) }
        println("traps__: " + row("x", traps))
    }

    fun roll(die: Int): String {
        if (over) return "game is over"
        val (seat, who) = turn to "player${turn + 1}"
        turn = (turn + 1) % places.size
        if (held[seat]) {
            held[seat] = die % 2 == 1
            return if (held[seat]) "$who continua preso" else "$who se libertou"
        }
        over = places[seat] + die > size
        places[seat] = minOf(size, places[seat] + die)
        if (over) return "$who ganhou"
        held[seat] = places[seat] in traps
        return "$who andou para ${places[seat]}" + if (held[seat]) "\n$who caiu em uma armadilha" else ""
    }
}

fun main() {
    var board = Board(2, 3)
    while (true) {
        val words = readln().also { println("$" + it) }.split(" ")
        when (words[0]) {
            "init" -> board = Board(words[1].toInt(), words[2].toInt())
            "addTrap" -> board.traps.add(words[1].toInt())
            "roll" -> println(board.roll(words[1].toInt()))
            "show" -> board.show()
            else -> return
        }
    }
}
