import { client, nodes } from '../e2e/client';
import type { Table } from './table';

/** Markup, quotes, an emoji, right-to-left text, and a word too long for a line. */
export const AWKWARD = `<img src=x> {a} "نسور" 🦉${'W'.repeat(30)}`;

export interface Screen {
  path: string;
  /** Selectors of what to tap there, in any language. */
  taps?: string[];
  /** It shows the awkward name, as typed. */
  named?: boolean;
}

const key = (name: string) => `[aria-keyshortcuts="${name}"]`;

/** The demo squad, with the awkward name on all that players can name, and every screen that it leads to. */
export async function everyScreen(table: Table) {
  const {
    token,
    squad: { id: squadId },
  } = await client(table.server()).call('createDemoSquad', {}, 'token squad { id }');
  const owner = client(table.server(), token);
  const { campaigns } = await owner.call(
    'squad',
    { id: squadId },
    'campaigns { edges { node { id game state { status } } } }',
  );
  const [terrain, mission] = ['V_SABOTAGE', 'MANDALORIAN'].map(
    (id) => `/campaigns/${nodes(campaigns).find(({ game, state }) => game === id && state.status === 'PLAYING').id}`,
  );

  async function start(game: string, setup: object, ...actions: object[]) {
    const { id } = await owner.call(`start${game}`, { squadId, setup, name: AWKWARD }, 'id');
    for (const action of actions) await owner.call(`play${game}`, { campaignId: id, action });
    return `/campaigns/${id}`;
  }

  await owner.call('renameSquad', { squadId, name: AWKWARD });
  const { code } = await owner.call('invite', { squadId, role: 'PLAYER' }, 'code');
  const { member } = await client(table.server()).call('acceptInvitation', { code, name: AWKWARD }, 'member { id }');
  const threat = { id: 'threat-1', name: AWKWARD, classes: ['BLASTER'], health: 2 };
  await owner.call('editMandalorianBox', { squadId, entry: { threat } });
  const operation = { id: 'green', name: AWKWARD, stages: [[AWKWARD], [null]] };
  await owner.call('editVSabotageBox', { squadId, entry: { operation } });

  const pair = { operations: ['green'], modes: ['XP'], commandos: ['SNIPER', 'MEDIC'] };
  const note = { correct: { commando: 'MEDIC', wounds: 1, note: AWKWARD } };
  const [fresh, noted] = [await start('VSabotage', pair), await start('VSabotage', pair, { beginLiveLog: true }, note)];
  const tapped = await start(
    'VSabotage',
    pair,
    { debriefTerrain: { result: 'WON' } },
    { beginKeyMoments: true },
    { wound: { commando: 'MEDIC' } },
  );
  const seating = await start('Mandalorian', { mission: 'ADVANCED_1', players: 3, digital: ['MOTIVATIONS'] });
  const dealt = await start(
    'Mandalorian',
    { mission: 'STORY_1', players: 2, digital: ['SKILLS'] },
    { takeSeats: [1] },
    { takeSeats: [2] },
    { beginLiveLog: true },
    { reveal: threat.id },
  );
  const between = await start('Mandalorian', { mission: 'STORY_1', players: 2, outcome: { result: 'WON' } });
  const id = noted.split('/').at(-1);
  const edits = [{ how: 'INSERT_AFTER', moment: 2, action: { correct: { commando: 'SNIPER', wounds: 1 } } }];
  const amended = await owner.call('amendVSabotage', { campaignId: id, edits, note: AWKWARD }, 'head { number }');
  await owner.call('undo', { campaignId: id, moment: amended.head.number });
  const squad = `/squads/${squadId}`;
  const link = await owner.call('shareFeat', { squadId, feat: { medal: 1 }, showsSquad: true }, 'code');

  const screens: Record<string, Screen> = {
    welcome: { path: '/', named: true },
    'display settings': { path: '/', taps: ['.app-header > .button'] },
    join: { path: `/join#${code}` },
    arrival: { path: `/arrive#${token}`, named: true },
    'not found': { path: '/nowhere' },
    'no invitation': { path: '/squads/another' },
    'a public link': { path: `/feats/${link.code}`, named: true },
    'check a certificate': { path: '/verify' },
    rules: { path: '/rules' },
    rule: { path: '/rules/vs.xp.play' },
    squad: { path: squad, named: true },
    member: { path: `${squad}/members/${member.id}`, named: true },
    'a link for a member': {
      path: `${squad}/members/${member.id}`,
      named: true,
      taps: ['.section [data-tone=primary]'],
    },
    'import and export': { path: `${squad}/files`, named: true, taps: ['summary'] },
    'a squad that has moved': { path: `/arrive#${token}`, named: true },
    'import plays': { path: `${squad}/files/import` },
    'complete plays': { path: `${squad}/files/complete` },

    'V-Sabotage: mission': { path: `${squad}/v-sabotage/setup/mission`, named: true, taps: ['.mission-option input'] },
    'V-Sabotage: team': { path: `${squad}/v-sabotage/setup/team` },
    'V-Sabotage: orders': { path: `${squad}/v-sabotage/setup/orders` },
    'V-Sabotage: box': { path: `${squad}/v-sabotage/box`, named: true },
    'V-Sabotage: challenges': { path: `${squad}/v-sabotage/challenges` },
    'V-Sabotage: what next': { path: `${squad}/v-sabotage/next` },
    'V-Sabotage: paper sheet': { path: `${squad}/v-sabotage/paper` },
    'V-Sabotage: audit': { path: `${squad}/v-sabotage/challenges/vs.challenge.tnt` },
    'V-Sabotage: campaign': { path: fresh, named: true },
    'V-Sabotage: briefing': { path: fresh, taps: ['.bottom-bar .pair button'] },
    'V-Sabotage: key moments': { path: `${tapped}/table` },
    'V-Sabotage: closing check': { path: `${tapped}/terrains/2/debrief`, taps: ['[name=complete]'] },
    'V-Sabotage: carry-over': { path: tapped, taps: ['.section:has(.troopers) > button'] },
    'V-Sabotage: debrief': { path: `${fresh}/terrains/1/debrief`, named: true },
    'V-Sabotage: report': { path: `${terrain}/terrains/1` },
    'V-Sabotage: late claim': { path: `${terrain}/terrains/1/claim` },
    'V-Sabotage: table': { path: `${terrain}/table` },
    'V-Sabotage: move': { path: `${terrain}/table`, taps: [key('M')] },
    'V-Sabotage: more': { path: `${terrain}/table`, taps: [key('.')] },
    'V-Sabotage: refusal': { path: `${terrain}/table`, taps: ['.trooper input:not(:checked)', key('C')] },
    'V-Sabotage: big screen': { path: `${terrain}/table/big` },
    'V-Sabotage: timeline': { path: `${terrain}/timeline` },
    'V-Sabotage: a note': { path: `${noted}/table`, named: true },
    'V-Sabotage: correction': { path: `${noted}/table`, taps: [key('K')] },
    'V-Sabotage: a note on the timeline': { path: `${noted}/timeline`, named: true },
    'V-Sabotage: an undone amendment': { path: `${noted}/timeline/${amended.head.number}`, named: true },
    'V-Sabotage: comparison': { path: `${terrain}/compare/30/70` },
    'V-Sabotage: what was forgotten': { path: `${terrain}/amend/after/5` },
    'V-Sabotage: amendment': { path: `${terrain}/timeline/3`, taps: ['.moment-actions button', '.amend-ways button'] },
    'V-Sabotage: search': { path: `${noted}/moments`, named: true },
    'V-Sabotage: the squad’s moments': { path: `${squad}/v-sabotage/moments` },
    'V-Sabotage: statistics': { path: `${squad}/v-sabotage/statistics`, taps: ['summary'] },
    'V-Sabotage: a breakdown': { path: `${squad}/v-sabotage/statistics/view?measure=WOUNDS`, taps: ['summary'] },
    'V-Sabotage: sharing': { path: `${squad}/v-sabotage/challenges`, taps: ['.share-feat > button'] },
    'V-Sabotage: behind a bar': { path: `${squad}/v-sabotage/statistics/entries?measure=WOUNDS&row=sapper` },
    'V-Sabotage: a commando': { path: `${squad}/v-sabotage/statistics/character?subject=SNIPER` },
    'V-Sabotage: squads side by side': { path: `${squad}/v-sabotage/statistics/squads`, named: true },
    'V-Sabotage: certificate': { path: `${squad}/v-sabotage/challenges`, taps: ['.certificate button'] },

    'The Mandalorian: first mission': { path: `${squad}/mandalorian/new-campaign` },
    'The Mandalorian: set up a mission': { path: `${squad}/mandalorian/setup` },
    'The Mandalorian: a mission still in play': { path: `${mission}/next-mission` },
    'The Mandalorian: next mission': { path: `${between}/next-mission` },
    'The Mandalorian: box': { path: `${squad}/mandalorian/box`, named: true },
    'The Mandalorian: challenges': { path: `${squad}/mandalorian/challenges` },
    'The Mandalorian: what next': { path: `${squad}/mandalorian/next` },
    'The Mandalorian: a challenge to go for': { path: `${squad}/mandalorian/next/ma.challenge.history-repeats` },
    'The Mandalorian: paper sheet': { path: `${squad}/mandalorian/paper` },
    'The Mandalorian: campaign': { path: mission },
    'The Mandalorian: report': { path: `${between}/missions/1` },
    'The Mandalorian: when and who': { path: `${between}/missions/1`, taps: ['.section .tags + button'] },
    'The Mandalorian: seats': { path: `${seating}/table` },
    'The Mandalorian: invitation': { path: `${seating}/table`, taps: ['.section > header button'] },
    'The Mandalorian: debrief': { path: seating, taps: ['.bottom-bar button'] },
    'The Mandalorian: a rule': { path: `${seating}/table`, taps: ['.rule-topics > :nth-child(4)'] },
    'The Mandalorian: table': { path: `${mission}/table` },
    'The Mandalorian: a hand': { path: `${dealt}/table`, named: true, taps: ['.console [data-tone=primary]'] },
    'The Mandalorian: an enemy': { path: `${dealt}/table`, named: true, taps: ['[data-enemy] button'] },
    'The Mandalorian: big screen': { path: `${mission}/table/big` },
    'The Mandalorian: timeline': { path: `${mission}/timeline` },
    'The Mandalorian: statistics': { path: `${squad}/mandalorian/statistics` },
  };
  return { screens, credential: { squadId, token } };
}
