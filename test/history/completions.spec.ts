import 'reflect-metadata';
import { ReadModel } from '@debrief/journal';
import { CompletionsProjection } from '@debrief/squads';
import { ProjectionsFile } from '../../apps/api/src/ports/projections-file';

const verdicts = ['refuted', 'attested', 'proven', 'open', 'attested', 'proven'];

function pageOf(first, skip, provenOnly) {
  const readModel = new ReadModel(new ProjectionsFile());
  const completions = new CompletionsProjection(readModel);
  for (const [day, verdict] of [...verdicts.entries()].reverse()) {
    const campaign = { id: `day-${day}`, squad: 'squad', game: 'v-sabotage' };
    completions.replaceAudits(campaign, 1, [{ challenge: 'one', box: null, verdict }], () => `2026-01-0${day + 1}`);
  }
  const audits = completions.audits(
    'squad',
    { game: 'v-sabotage', challenge: 'one', box: null, first, skip },
    provenOnly,
  );
  return audits.map(({ campaignId }) => Number(campaignId.at(-1)));
}

test.each([
  [9, 0, false, [1, 2, 4, 5, 0, 3]],
  [9, 0, true, [2, 5, 0, 1, 3, 4]],
  [2, 3, false, [5, 0]],
  [2, 5, false, [3]],
  [0, 0, false, []],
])(
  'audits that count come first, each kind oldest first: %i after %i, proven only %s',
  (first, skip, provenOnly, days) => {
    expect(pageOf(first, skip, provenOnly)).toEqual(days);
  },
);
