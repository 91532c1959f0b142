import type { Cell } from "./table-rows.ts";

/** Gives each row's cells by column, with a spanning cell in every place that it covers. */
export function createGrid() {
  let above: ({ cell: Cell; rowsLeft: number } | undefined)[] = [];
  let lastGroup: Element | undefined;
  return (cells: Cell[], group: Element): (Cell | undefined)[] => {
    if (group !== lastGroup) above = [];
    lastGroup = group;
    const placed = above.map((span) => (span && span.rowsLeft-- > 0 ? span.cell : undefined));
    let column = 0;
    for (const cell of cells) {
      while (placed[column]) column++;
      for (const end = column + cell.columns; column < end; column++) {
        placed[column] = cell;
        if (cell.rows > 1) above[column] = { cell, rowsLeft: cell.rows - 1 };
      }
    }
    while (placed.length > column && !placed.at(-1)) placed.pop();
    return placed;
  };
}
