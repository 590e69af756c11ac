// Reads what a step or a broken rule states, and looks for it on a board. It shares no code with the explainer.

/** The statements of `reason` that are false of `marks`. */
export function falseClaims({ width, height, rows, columns, fleet }, marks, { phrase, params, water = [], ship = [] }) {
  const at = (x, y) => (x < 0 || y < 0 || x >= width || y >= height ? "~" : marks[y * width + x]);
  const place = (name) => [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];
  const run = (text) => {
    const [[x, y], [toX, toY] = [x, y]] = text.split("–").map(place);
    return Array.from({ length: toX - x + toY - y + 1 }, (_, step) => (toX > x ? at(x + step, y) : at(x, y + step)));
  };
  const runs = (text = "") => (String(text).match(/[a-z]\d+(–[a-z]\d+)?/g) ?? []).map(run);
  const isAll = (text, signs) => runs(text).every((cells) => cells.every((mark) => signs.includes(mark)));
  const lineOf = (name) => {
    const index = params.axis === "row" ? name - 1 : name.charCodeAt(0) - 97;
    const cells = [...marks].filter(
      (_, cell) => (params.axis === "row" ? Math.floor(cell / width) : cell % width) === index,
    );
    const count = (mark) => cells.filter((each) => each === mark).length;
    return { total: (params.axis === "row" ? rows : columns)[index], ships: count("#"), blanks: count(".") };
  };
  const lacks = (name, need) => lineOf(name).total - lineOf(name).ships === need;
  const line = params.line && lineOf(params.line);

  const left = [...fleet];
  for (let cell = 0; cell < marks.length; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (at(x, y) !== "#" || at(x - 1, y) === "#" || at(x, y - 1) === "#") continue;
    const [dx, dy] = at(x + 1, y) === "#" ? [1, 0] : [0, 1];
    let length = 1;
    while (at(x + dx * length, y + dy * length) === "#") length++;
    const ends = [
      at(x - dx, y - dy),
      at(x + dx * length, y + dy * length),
      ...(length > 1 ? [] : [at(x - 1, y), at(x + 1, y)]),
    ];
    if (!ends.includes(".") && left.includes(length)) left.splice(left.indexOf(length), 1);
  }
  const sought = () => left.filter((length) => length === params.size).length === params.count;
  const places = () => isAll(params.cells, ".#");
  const piece = () => isAll(params.pieceCells, "#") && places();
  const ways = () => lacks(params.line, params.need) && isAll(params.cells, ".");
  const arranged = () => places() && params.sizes === left.slice(0, params.ships).join(", ");
  const clue = () => isAll(params.cell, "#");
  const hidden = () => {
    const totals = params.axis === "row" ? rows : columns;
    return fleet.reduce((sum, length) => sum + length) - totals.reduce((sum, total) => sum + total, 0) === params.total;
  };
  const claims = {
    "full-line": () => line.ships === params.total && line.blanks === water.length,
    "line-room": () => lacks(params.line, params.need) && line.blanks === params.need,
    corners: () => isAll(params.cells, "#"),
    "clue-boat": clue,
    "clue-end": clue,
    "clue-middle": clue,
    "full-length": () =>
      isAll(params.cells, "#") && left[0] === params.size && run(params.cells).length === params.size,
    "hidden-totals": hidden,
    "only-places": () => sought() && places(),
    "no-fit": () => params.sizes === [...new Set(left)].join(", "),
    "piece-ways": piece,
    "ship-ways": () => sought() && places(),
    "line-ways": ways,
    "beside-line": () => ways() && lacks(params.otherLine, params.otherNeed),
    "between-lines": () =>
      ways() && lacks(params.otherLine, params.otherNeed) && lacks(params.thirdLine, params.thirdNeed),
    "crowded-ships": () => sought() && places(),
    "crowded-piece": piece,
    "crowded-cell": () => isAll(params.cell, ".") && places(),
    "long-ships": arranged,
    "rival-lines": ways,
    "fleet-ways": arranged,
    "line-over": () => line.ships > params.total,
    "line-short": () => params.room < params.total && params.room <= line.ships + line.blanks,
    touch: () => clue() && isAll(params.otherCell, "#"),
    "extra-ship": () => isAll(params.cells, "#") && runs(params.cells).length > params.count,
    "stuck-piece": () => isAll(params.cells, "#"),
    "no-place": sought,
    "broken-clue": clue,
    "hidden-missed": hidden,
  };
  return [
    !claims[phrase]() && phrase,
    line && "total" in params && line.total !== params.total && "the total",
    [...water, ...ship].some((cell) => marks[cell] !== ".") && "a settled cell is not blank",
  ].filter(Boolean);
}
