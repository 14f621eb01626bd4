import sys

for line in sys.stdin:
    print("$" + line.strip())
    command, *values = line.split()
    values = [int(value) for value in values]
    if command == "end":
        break
    elif command == "init":
        size, turn, over, traps = values[1], 0, False, set()
        places, held = [0] * values[0], set()
    elif command == "addTrap":
        traps.add(values[0])
    elif command == "show":
        for seat, place in enumerate(places):
            print(f"player{seat + 1}: " + "." * place + str(seat + 1) + "." * (size - place))
        print("traps__: " + "".join("x" if square in traps else "." for square in range(size + 1)))
    elif command == "roll" and over:
        print("game is over")
    elif command == "roll":
        who = f"player{turn + 1}"
        if turn in held and values[0] % 2:
            print(who, "continua preso")
        elif turn in held:
            held.remove(turn)
            print(who, "se libertou")
        elif places[turn] + values[0] > size:
            places[turn], over = size, True
            print(who, "ganhou")
        else:
            places[turn] += values[0]
            print(who, "andou para", places[turn])
            if places[turn] in traps:
                held.add(turn)
                print(who, "caiu em uma armadilha")
        turn = (turn + 1) % len(places)
