let size = 0, turn = 0, over = false, places = [0], held = [false], traps = [0];
const row = (mark = "", squares = [0]) =>
  Array.from({ length: size + 1 }, (_, square) => (squares.includes(square) ? mark : ".")).join("");

for (const line of require("fs").readFileSync(0, "utf8").split(/\r?\n/)) {
  console.log("$" + line);
  const [command, first, second] = line.split(" "), value = Number(first), who = `player${turn + 1} `;
  if (command === "end") break;
  if (command === "init") {
    [size, turn, over, places, held, traps] = [Number(second), 0, false, Array(value).fill(0), [], []];
  } else if (command === "addTrap") {
    traps.push(value);
  } else if (command === "show") {
    places.forEach((place, seat) => console.log(`player${seat + 1}: ` + row(`${seat + 1}`, [place])));
    console.log("traps__: " + row("x", traps));
  } else if (command === "roll" && over) {
    console.log("game is over");
  } else {
    if (held[turn]) {
      console.log(who + ((held[turn] = value % 2 === 1) ? "continua preso" : "se libertou"));
    } else if (places[turn] + value > size) {
      [places[turn], over] = [size, true];
      console.log(who + "ganhou");
    } else {
      console.log(who + "andou para " + (places[turn] += value));
      if ((held[turn] = traps.includes(places[turn]))) console.log(who + "caiu em uma armadilha");
    }
    turn = (turn + 1) % places.length;
  }
}
