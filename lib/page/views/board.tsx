import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Bounds, type Drawing, label } from '../../drawing/marks.js';
import { marginsOf, slotsOf } from '../../drawing/play/slots.js';
import { viewBox } from '../../drawing/svg-text.js';
import { symbolsOf } from '../../drawing/symbols.js';
import { rowOf } from '../../rules/table.js';
import type { Model } from '../model/model.js';
import { Cell } from './cell.js';
import { DrawnMark } from './drawing.js';
import { Overlay } from './overlay.js';
import type { Scene } from './scene.js';

/** Steps name cells as r4c7, so rows and columns are numbered, beyond any clues outside the grid. */
function withNumbers({ bounds, marks }: Drawing, size: number): Omit<Drawing, 'notes'> {
  const height = Math.max(0.3, size / 45);
  const margin = height * (size > 9 ? 1.5 : 1.2);
  const [left, top] = [bounds.left - margin, bounds.top - margin];
  const numbers = Array.from({ length: size }, (_, line) => [
    label(String(line + 1), [line + 0.5, top + margin / 2], height, 'pencil'),
    label(String(line + 1), [left + margin / 2, line + 0.5], height, 'pencil'),
  ]);
  return {
    bounds: { left, top, width: bounds.width + margin, height: bounds.height + margin },
    marks: [...marks, ...numbers.flat()],
  };
}

function placeIn({ left, top, width, height }: Bounds, size: number): Record<string, string | number> {
  return { '--left': -left, '--top': -top, '--width': width, '--height': height, '--size': size };
}

export function Board({
  model,
  scene,
  drawing,
}: {
  model: Model;
  scene: Scene;
  drawing: Drawing;
}): JSX.Element {
  const { puzzle } = model.state;
  const { shape, rules } = puzzle;
  const { size, units } = shape;
  const symbols = symbolsOf(puzzle);
  const [bounds, picture] = useMemo(() => {
    const { bounds, marks } = withNumbers(drawing, size);
    const elements = marks.map((mark, index) => <DrawnMark key={index} mark={mark} />);
    return [
      bounds,
      <svg key="picture" class="picture" viewBox={viewBox(bounds)} aria-hidden="true">
        {elements}
      </svg>,
    ] as const;
  }, [drawing, size]);
  const margins = useMemo(
    () =>
      marginsOf(
        shape,
        rules.flatMap((rule) => rowOf(rule.type).mark?.(rule, puzzle) ?? []),
      ),
    [puzzle],
  );
  const slots = scene.cells.map(({ marks }, cell) =>
    slotsOf(
      shape,
      cell,
      marks.map(({ digit }) => digit),
      margins[cell],
    ),
  );
  const hasDots = rules.some(({ type }) => type.endsWith('-dot'));

  return (
    <div class="stage">
      <div class={hasDots ? 'sheet dotted' : 'sheet'} style={placeIn(bounds, size)}>
        {picture}
        {scene.ruled.length + scene.links.length > 0 && (
          <Overlay puzzle={puzzle} scene={scene} slots={slots} />
        )}
        <table id="board" aria-label="Puzzle">
          <tbody>
            {units.slice(0, size).map((row) => (
              <tr key={row[0]}>
                {row.map((cell) => (
                  <Cell
                    key={cell}
                    model={model}
                    cell={cell}
                    view={scene.cells[cell]}
                    slots={slots[cell]}
                    symbols={symbols}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
