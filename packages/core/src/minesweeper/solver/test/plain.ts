// Plain solvers that share nothing with the real one.

function touching(rows, row, column) {
  const cells = [];
  for (const r of [row - 1, row, row + 1]) {
    for (const c of [column - 1, column, column + 1]) {
      if (rows[r]?.[c] !== undefined && (r !== row || c !== column)) cells.push([r, c]);
    }
  }
  return cells;
}

const cellsOf = (rows) =>
  rows.flatMap((cells, row) => [...cells].map((_, column) => [row, column]));

/** The position in which the cells of a layout that pass `isShown` are revealed. */
export function shownOf(layout, isShown) {
  return layout.map((cells, row) =>
    [...cells]
      .map((cell, column) =>
        cell === "*" || !isShown(row, column)
          ? "."
          : touching(layout, row, column).filter(([r, c]) => layout[r][c] === "*").length,
      )
      .join(""),
  );
}

function cluesOf(rows) {
  const isHidden = ([row, column]) => rows[row][column] === ".";
  return cellsOf(rows)
    .filter((cell) => !isHidden(cell))
    .map(([row, column]) => ({
      need: Number(rows[row][column]),
      cells: touching(rows, row, column).filter(isHidden).map(String),
    }));
}

/** Calls `visit` with the mines of each way to fill `cells` that meets the clues. */
function eachFilling(cells, clues, visit, chosen = new Map()) {
  const fits = ({ need, cells: own }) =>
    own.filter((cell) => chosen.get(cell) === true).length <= need &&
    own.filter((cell) => chosen.get(cell) !== false).length >= need;
  if (!clues.every(fits)) return;
  if (chosen.size === cells.length) return visit(cells.filter((cell) => chosen.get(cell)));
  const cell = cells[chosen.size];
  for (const mine of [false, true]) eachFilling(cells, clues, visit, chosen.set(cell, mine));
  chosen.delete(cell);
}

/** Odds by trying every layout. Null if none fits. */
export function plainOdds({ rows, mines }) {
  const hidden = cellsOf(rows).filter(([row, column]) => rows[row][column] === ".");
  const fitting = [];
  eachFilling(hidden.map(String), cluesOf(rows), (mined) => {
    if (mined.length === mines) fitting.push(mined);
  });
  const share = (cell) => fitting.filter((mined) => mined.includes(cell)).length / fitting.length;
  if (fitting.length === 0) return null;
  return rows.map((cells, row) =>
    [...cells].map((symbol, column) => (symbol === "." ? share(`${row},${column}`) : null)),
  );
}

/** Whether deduction alone clears a layout: single numbers first, then every filling of the edge. */
export function clearsByDeduction({ rows: layout, start }) {
  const mines = layout.join("").split("*").length - 1;
  const verdicts = new Map([[String(start), false]]);
  for (let before = 0; verdicts.size > before; ) {
    before = verdicts.size;
    const rows = shownOf(layout, (row, column) => verdicts.get(`${row},${column}`) === false);
    if (rows.join("").split(".").length - 1 === mines) return true;
    const clues = cluesOf(rows)
      .map(({ need, cells }) => ({
        need: need - cells.filter((cell) => verdicts.get(cell)).length,
        cells: cells.filter((cell) => !verdicts.has(cell)),
      }))
      .filter(({ cells }) => cells.length > 0);
    for (const { need, cells } of clues) {
      if (need === 0 || need === cells.length)
        for (const cell of cells) verdicts.set(cell, need > 0);
    }
    if (verdicts.size > before) continue;
    const open = cellsOf(rows)
      .map(String)
      .filter((cell) => !verdicts.has(cell));
    const left = mines - [...verdicts.values()].filter(Boolean).length;
    for (const [cell, mine] of settled(open, clues, left)) verdicts.set(cell, mine);
  }
  return false;
}

function settled(open, clues, mines) {
  const parts = [];
  for (const rest = new Set(clues); rest.size > 0; ) {
    const cells = new Set([...rest][0].cells);
    const own = [];
    for (const cell of cells) {
      for (const clue of [...rest].filter((other) => other.cells.includes(cell))) {
        rest.delete(clue);
        own.push(clue);
        for (const next of clue.cells) cells.add(next);
      }
    }
    const fillings = [];
    eachFilling([...cells], own, (mined) => fillings.push(mined));
    parts.push({ cells: [...cells], fillings });
  }
  const inner = open.filter((cell) => !parts.some((part) => part.cells.includes(cell)));
  const totals = (some) =>
    some.reduce(
      (sums, { fillings }) => [
        ...new Set(sums.flatMap((sum) => fillings.map((one) => sum + one.length))),
      ],
      [0],
    );
  const fits = (sum) => sum <= mines && mines - sum <= inner.length;
  const found = parts.flatMap((part) => {
    const others = totals(parts.filter((other) => other !== part));
    const possible = part.fillings.filter((one) => others.some((sum) => fits(sum + one.length)));
    return part.cells
      .map((cell) => [cell, possible[0].includes(cell)])
      .filter(([cell, mine]) => possible.every((one) => one.includes(cell) === mine));
  });
  const innerIsEmpty = totals(parts).every((sum) => sum === mines || !fits(sum));
  return innerIsEmpty ? [...found, ...inner.map((cell) => [cell, false])] : found;
}
