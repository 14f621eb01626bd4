#!/usr/bin/env python3
"""Tests `check` on one-token mutants of a right solver of each game.

    tests/classroom/mutation.py target/release/tabuleiro

A mutant that `check` passes is compared with the rules on many random games. The script fails if
one of those really differs. docs/marks.md has the figures.
"""

import io
import json
import os
import random
import subprocess
import sys
import tempfile
import tokenize
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

METHODS = Path(__file__).parent / "programs" / "methods"
RANDOM_GAMES = 5000
COLOURS = ["azul", "verde", "amarelo", "branco", "rosa", "roxo"]

# Each token of a group is replaced by each of the others.
GROUPS = [
    ["==", "!=", "<", "<=", ">", ">="],
    ["+", "-", "*", "%"],
    ["+=", "-=", "="],
    ["True", "False"],
    ["min", "max"],
    ["first", "second"],
    ["player", "last"],
    ["getPos", "getPlays", "getLabel"],
    ["turn", "round"],
    ["endPlay", "passTurn", "printTurn", "printPositions", "printResult"],
    ["value", "pos"],
    ["nPlayers", "boardSize"],
]
ONE_WAY = {"not": "", "in": "not in", "return": "pass", "elif": "if"}

Solver = dict[str, Any]


@dataclass
class Game:
    flags: list[str]
    methods: str
    play: Callable[[Solver, random.Random], Iterator[str]]


@dataclass
class Mutant:
    description: str
    source: str


def play_trap(solver: Solver, chance: random.Random) -> Iterator[str]:
    size = chance.randint(3, 45)
    yield f"init {chance.randint(2, 9)} {size}"
    for square in chance.sample(range(1, size + 1), 3):
        yield f"addTrap {square}"
    for _ in range(chance.randint(0, 40)):
        yield f"roll {chance.randint(1, chance.choice([4, 20]))}"
        if chance.random() < 0.2:
            yield "show"


def play_race(solver: Solver, chance: random.Random) -> Iterator[str]:
    sums = {"normal": range(2, 13), "sortudo": range(7, 13), "azarado": range(2, 7)}
    colours = chance.sample(COLOURS, chance.randint(2, 6))
    kinds = chance.sample(list(sums), 2) + chance.choices(list(sums), k=4)
    yield "init " + " ".join(f"{colour}:{kind}" for colour, kind in zip(colours, kinds))

    for _ in range(chance.choice([5, 200])):
        board = solver["board"]
        mover = board.players[board.turn]
        kind = mover.getKind().getName()
        was_running = board.running
        ask = board.question if was_running else chance.choice(["", "carta", "escolhe"])
        if "carta" in ask:
            yield "draw " + chance.choice([other for other in sums if other != kind])
        elif "escolhe" in ask:
            opponents = [other for other in colours if other != mover.getColour()]
            yield "choose " + chance.choice(opponents)
        else:
            pairs = [(a, b) for a in range(1, 7) for b in range(1, 7) if a + b in sums[kind]]
            yield "roll {} {}".format(*chance.choice(pairs))
        if not was_running or chance.random() < 0.2:
            yield "show"
        if not was_running:
            return


GAMES = [
    Game(["--edition", "original"], "trap.py.txt", play_trap),
    Game(["--game", "race"], "race.py.txt", play_race),
]


def completed(starter: str, bodies: list[str]) -> tuple[str, set[int]]:
    """The starter with its missing parts written, and the numbers of the lines of those parts."""
    lines: list[str] = []
    written: set[int] = set()
    rest = iter(starter.splitlines())
    for line in rest:
        if "TODO:" not in line:
            lines.append(line)
            continue
        # The line under a TODO is a placeholder, or is blank.
        next(rest)
        indent = line.removesuffix(line.lstrip())
        for statement in bodies.pop(0).splitlines():
            lines.append(indent + statement)
            written.add(len(lines))
    return "\n".join(lines) + "\n", written


def replacements(token: tokenize.TokenInfo) -> list[str]:
    if token.type == tokenize.NUMBER:
        return [str(int(token.string) + step) for step in (1, -1)]
    if token.string in ONE_WAY:
        return [ONE_WAY[token.string]]
    similar = [other for group in GROUPS if token.string in group for other in group]
    return [other for other in similar if other != token.string]


def mutants(source: str, written: set[int]) -> Iterator[Mutant]:
    lines = source.splitlines(keepends=True)
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        number, start = token.start
        for new in replacements(token) if number in written else []:
            line = lines[number - 1][:start] + new + lines[number - 1][token.end[1] :]
            changed = "".join(lines[: number - 1] + [line] + lines[number:])
            try:
                compile(changed, "mutant", "exec")
            except SyntaxError:
                continue
            yield Mutant(f"line {number}: {line.strip()}", changed)


def random_games(game: Game, source: str) -> str:
    """Commands that the statement allows. The right solver only tells which sort of move is due."""
    solver: Solver = {"__name__": "solver"}
    exec(source, solver)
    chance = random.Random(0)
    commands = []
    with redirect_stdout(io.StringIO()):
        for _ in range(RANDOM_GAMES):
            for command in game.play(solver, chance):
                verb, *values = command.split()
                solver["board"] = solver["obey"](solver.get("board"), verb, values)
                commands.append(command)
    return "\n".join(commands) + "\nend\n"


def output(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8").stdout


def fate(mutant: Mutant, check: list[str], commands: str, answers: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mutant.py")
        path.write_text(mutant.source, encoding="utf-8")
        program = [sys.executable, str(path)]
        report = json.loads(output(check + program))
        if report["verdict"] == "right":
            return "the same as the rules" if output(program, commands) == answers else "SURVIVED"
    broken = [rule for rule in report["rules"] if rule["result"] == "broken"]
    if any("a random game" in rule["title"] for rule in broken):
        return "caught by a random game"
    return "caught, one rule broken" if len(broken) <= 1 else "caught, several rules broken"


def survivors(tabuleiro: str, game: Game) -> int:
    with tempfile.TemporaryDirectory() as folder:
        output([tabuleiro, "handout", folder, "--starter", "python", *game.flags])
        starter = Path(folder, "shell.py").read_text(encoding="utf-8")
    bodies = (METHODS / game.methods).read_text(encoding="utf-8").split("---\n")
    source, written = completed(starter, bodies)
    commands = random_games(game, source)
    answers = output([tabuleiro], commands)
    check = [tabuleiro, "check", "--json", "--timeout", "3", *game.flags, "--"]
    if fate(Mutant("none", source), check, commands, answers) != "the same as the rules":
        sys.exit("the solver is not right to begin with")

    all_mutants = list(mutants(source, written))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        fates = list(pool.map(lambda mutant: fate(mutant, check, commands, answers), all_mutants))
    print(f"{' '.join(game.flags)}: {len(fates)} mutants")
    for name, count in Counter(fates).most_common():
        print(f"{count:5}  {name}")
    for mutant, name in zip(all_mutants, fates):
        if name != "caught, one rule broken":
            print(f"       {name}: {mutant.description}")
    return fates.count("SURVIVED")


if __name__ == "__main__":
    sys.exit(any([survivors(sys.argv[1], game) for game in GAMES]))
