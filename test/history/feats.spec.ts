import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  certifiedFeatOf,
  checkCertificate,
  creditsOfCertificate,
  newSigningKey,
  replayPageOf,
} from '@debrief/certificates';
import { linkOf } from '../../libs/certificates/src/certificate';
import { signatureOf } from '../../libs/certificates/src/signature';
import { games } from '../../libs/engine/src/games';
import { translate } from '../../libs/engine/src/graphql/translate';

// These certificates are of earlier rules, so a moment that today's rules refuse goes unjudged, and fails no check.
function released(name) {
  const file = JSON.parse(readFileSync(join(__dirname, '..', 'released', 'certificates', `${name}.json`), 'utf8'));
  const [[campaign, line]] = Object.entries(file.moments);
  return { file, campaign, line };
}

/** What a reader is shown of a game's certificate, which anyone can sign with a key of their own. */
function shown(file, subject, moments) {
  const chains = Object.entries(moments).map(([campaign, line]) => {
    let hash;
    const links = line.map((moment) => [moment.number, (hash = linkOf(campaign, hash, moment))]);
    return { campaign, links, earlierRules: [] };
  });
  const statement = { ...file.statement, subject: { kind: 'game', ...subject }, verdicts: [], chains };
  const key = newSigningKey();
  const signed = { ...file, statement, moments, signer: key.publicKey, signature: signatureOf(statement, key) };
  const checked = checkCertificate(JSON.stringify(signed), games);
  const words = (text) => translate(text, 'en', () => checked.own);
  const entries = replayPageOf(checked, { replay: 0, page: 0 }, creditsOfCertificate(checked), words);
  return { ...certifiedFeatOf(checked, words), entries };
}

const followedBy = (line, ...events) => [...line, { ...line.at(-1), number: line.length + 1, events }];
const restsOn = (number) => expect.stringContaining(`rests on entry ${number} `);

describe('a lost mission', () => {
  const { file, campaign, line } = released('hidden-cards');
  const lost = [line[0], { ...line[55], number: 2 }];
  const subject = { campaign, span: 1 };
  const won = { type: 'MissionEnded', mission: 2, result: 'won' };
  const setUp = { ...line[0].events.find(({ type }) => type === 'MissionSetUp'), mission: 2 };

  test('rests on an unjudged moment that changes its result, though the moment names the next mission', () => {
    expect(shown(file, subject, { [campaign]: followedBy(lost, won, setUp) })).toMatchObject({
      outcome: 'won',
      warning: restsOn(3),
    });
  });

  test('does not rest on an unjudged moment that leaves it as it was', () => {
    expect(shown(file, subject, { [campaign]: followedBy(lost, setUp) })).toMatchObject({
      outcome: 'lost',
      warning: null,
    });
  });

  test('does not take its result from another campaign in the file', () => {
    const other = followedBy(lost, { ...won, mission: 1 });
    expect(shown(file, subject, { [campaign]: lost, other })).toMatchObject({ outcome: 'lost', warning: null });
  });
});

test('a finished campaign rests on an unjudged moment that ends it after its last finished terrain', () => {
  const { file, campaign, line } = released('medal');
  const moments = { [campaign]: followedBy(line, { type: 'CampaignWon', terrain: 2 }) };
  expect(shown(file, { campaign, span: null }, moments).warning).toEqual(restsOn(3));
  expect(shown(file, { campaign, span: 1 }, moments).warning).toBeNull();
});

test('the replay of a terrain tells neither the result nor the claims of the terrain before it', () => {
  const { file, campaign, line } = released('medal');
  const won = { ...line[1].events.find(({ type }) => type === 'TerrainWon'), terrain: 2 };
  const entryOf = (span) => {
    const { entries } = shown(file, { campaign, span }, { [campaign]: followedBy(line, won) });
    const { summary, details } = entries.find(({ number }) => number === 2);
    return [summary, ...details].join('\n');
  };
  expect(entryOf(1)).toMatch(/^Won .*TNT/s);
  expect(entryOf(2)).not.toMatch(/won|TNT/i);
});
