export const STYLES = ['explainer', 'named'] as const;

/** `explainer` takes the rating's own steps. `named` prefers the patterns that players know by name to a bare chain. */
export type Style = (typeof STYLES)[number];

export interface StyleOptions {
  /** `explainer` by default. */
  style?: Style;
}

export function checkStyle(style: Style = 'explainer'): Style {
  if (STYLES.includes(style)) return style;
  const sent = typeof style === 'string' ? JSON.stringify(style) : `of type ${typeof style}`;
  throw new RangeError(`Unknown style ${sent}. Choose one of ${STYLES.join(', ')}.`);
}
