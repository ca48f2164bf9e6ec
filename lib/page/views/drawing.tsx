// The drawing model's marks as elements. The page's policy forbids making them from text.

import type { JSX } from 'preact';
import type { Mark } from '../../drawing/marks.js';
import { SVG_CELL } from '../../drawing/svg-text.js';

export function DrawnMark({ mark }: { mark: Mark }): JSX.Element {
  const units = (length: number): number => length * SVG_CELL;
  if (mark.kind === 'text') {
    const { text, at, anchor, size, ink } = mark;
    return (
      <text
        x={units(at[0])}
        y={units(at[1])}
        text-anchor={anchor}
        font-size={units(size)}
        style={{ fill: `var(--${ink})` }}
      >
        {text}
      </text>
    );
  }
  const { pen, fill, opacity } = mark;
  const style = {
    opacity,
    fill: fill ? `var(--${fill})` : 'none',
    stroke: pen && `var(--${pen.ink})`,
    strokeWidth: pen && units(pen.width),
    strokeDasharray: pen?.dash?.map(units).join(' '),
    strokeLinecap: pen?.dash ? 'butt' : 'round',
  };
  if (mark.kind === 'circle') {
    return (
      <circle cx={units(mark.centre[0])} cy={units(mark.centre[1])} r={units(mark.radius)} style={style} />
    );
  }
  const lines = mark.lines.map(
    (points) => `M${points.map((point) => point.map(units).join(' ')).join('L')}${mark.closed ? 'Z' : ''}`,
  );
  return <path d={lines.join('')} style={style} />;
}
