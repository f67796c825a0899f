// A move is one peg's jumps in a row: "e7-c7-c5".

/** With the index of each one's first jump, and how many it has. @param {string[]} jumps */
export function movesOf(jumps) {
  /** @type {{name: string, index: number, count: number}[]} */
  const moves = [];
  jumps.forEach((jump, index) => {
    const [[from, to], last] = [jump.split("-"), moves.at(-1)];
    if (!last?.name.endsWith(from)) moves.push({ name: jump, index, count: 1 });
    else Object.assign(last, { name: `${last.name}-${to}`, count: last.count + 1 });
  });
  return moves;
}
