const UNITS = {
  ms: (value) => (value >= 1000 ? `${(value / 1000).toFixed(2)} s` : `${value.toPrecision(3)} ms`),
  '/s': (value) => `${Math.round(value).toLocaleString('en')}/s`,
};

/** A ratio of two sides of one run. The target has `most` or `least`, and `faster` turns the ratio over. */
export function compared(measure, ours, beside, theirs, { at = 'median', unit = 'ms', faster = false, ...target }) {
  const ratio = faster ? theirs[at] / ours[at] : ours[at] / theirs[at];
  const met = ratio <= (target.most ?? Infinity) && ratio >= (target.least ?? 0);
  return {
    measure,
    beside,
    unit,
    at,
    ours,
    theirs,
    ratio,
    faster,
    ...(Object.keys(target).length > 0 && { target, met }),
  };
}

/** A figure that stands alone, with or without a limit. */
export function counted(measure, value, unit, most = undefined) {
  return { measure, unit, value, ...(most !== undefined && { target: { most }, met: value <= most }) };
}

function cellsOf({ measure, beside, unit, at, ours, theirs, ratio, faster, value, target, met }) {
  const bound = target && ('most' in target ? `≤ ${target.most}` : `≥ ${target.least}`);
  const outcome = [bound ?? '', target ? (met ? 'yes' : 'no') : ''];
  if (!ours) return [measure, `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`, '', '', '', ...outcome];
  const show = UNITS[unit];
  const figure = (side) => show(side[at]) + (at === 'median' && side.samples >= 100 ? ` (${show(side.p99)})` : '');
  return [measure, figure(ours), beside, figure(theirs), `${ratio.toFixed(2)}${faster ? ' as fast' : ''}`, ...outcome];
}

/** As Markdown. A time is a median, with its p99 in brackets where there are 100 samples or more. */
export function tableOf(rows) {
  const lines = [['Measure', 'Debrief', 'Beside', 'Its figure', 'Ratio', 'Target', 'Met'], ...rows.map(cellsOf)];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return lines.map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`).join('\n');
}
