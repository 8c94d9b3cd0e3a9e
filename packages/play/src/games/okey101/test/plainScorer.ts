// A second scorer, which follows a hand from its deal and its moves, and shares no logic with the first.

/** `turns` are `{ seat, drew, took, steps, discard, table }`, the table being as that turn left it. */
export function scorePlainly({ indicator, racks: dealt }, turns, partners) {
  const okey = `${indicator[0]}${(Number(indicator.slice(1)) % 13) + 1}`;
  const faceOf = (tile) => (tile === "F" ? okey : tile);
  const numberOf = (tile) => Number(faceOf(tile).slice(1));
  const racks = dealt.map((rack) => [...rack]);
  const opened = [null, null, null, null];
  const fines = [0, 0, 0, 0];
  let [winner, times] = [null, 1];

  function fits({ kind, tiles, faces }, tile) {
    const [colour, number] = [faceOf(tile)[0], numberOf(tile)];
    const [low, high] = [numberOf(faces[0]), numberOf(faces.at(-1))];
    if (kind === "run") return colour === faces[0][0] && [low - 1, high + 1].includes(number);
    return kind === "set" && tiles.length === 3 && number === low && !tiles.includes(tile);
  }

  for (const { seat, drew, took, steps, discard, table } of turns) {
    const rack = racks[seat];
    const first = opened.every((kind) => kind === null);
    if (drew ?? took) rack.push(drew ?? took);
    for (const step of steps) {
      for (const tile of step.tiles ?? [step.tile]) rack.splice(rack.indexOf(tile), 1);
      if (step.type === "swap") rack.push(okey);
      opened[seat] ??= step.tiles.length === 2 ? "pairs" : "melds";
    }
    rack.splice(rack.indexOf(discard), 1);
    if (rack.length === 0) {
      winner = seat;
      times = (discard === okey ? 2 : 1) * (opened[seat] === "pairs" ? 2 : 1) * (first ? 2 : 1);
    } else if (discard === okey || table.some((meld) => fits(meld, discard))) fines[seat] += 101;
  }

  if (winner === null && opened.every((kind) => kind === "pairs")) return [0, 0, 0, 0];
  return racks.map((rack, seat) => {
    let points = rack.reduce((sum, tile) => sum + numberOf(tile), 0);
    if (opened[seat] === "pairs") points *= 2;
    points += 101 * rack.filter((tile) => tile === okey).length;
    if (opened[seat] === null) points = 202;
    if (seat === winner) points = -101;
    if (partners && winner !== null && Math.abs(seat - winner) === 2) points = 0;
    return points * times + fines[seat];
  });
}
