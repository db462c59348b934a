import type { FinishedPlay, Message, PlayLogRules, PlayLogTerm } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName, commandos } from '../model/commandos';
import { expansions } from '../model/expansions';
import { loggedMissionId, parseLoggedMission, type LoggedMission } from '../model/logged-mission';
import type { Campaign } from '../model/state';
import type { VSabotage } from '../rules/game-types';
import { operationOf } from '../state/terrains';

const prefixes = { operation: ['Operation', 'Opération', 'Operación', 'Op'], terrain: ['Terrain', 'Terreno'] };
const UNKNOWN: LoggedMission = { kind: 'terrain', name: '' };
const PREFIXED = /^(?:(op[eé]ra[tc]i[oó]n|op)|terrain|terreno|level|niveau|nivel)[\s:.]+(\p{L}.*)$/iu;

function nameOf({ kind, name }: LoggedMission): Message {
  return name ? say(`vs.logbook.${kind}`, { name }) : say('vs.logbook.unknown');
}

function termOf(card: LoggedMission): PlayLogTerm {
  const also = card.name ? [card.name, ...prefixes[card.kind].map((word) => `${word} ${card.name}`)] : ['unknown'];
  return { id: loggedMissionId(card), name: nameOf(card), also };
}

export const playLogRules: PlayLogRules<VSabotage> = {
  bggId: 163474,
  titles: ['V-Commandos', 'V-Commando'],
  shortTitles: [],
  difficulties: ['veteran'],
  alternatives: [expansions],
  unknownMission: loggedMissionId(UNKNOWN),
  options: [
    { id: 'veteran', name: say('vs.level.veteran'), also: [] },
    ...(['xp', 'lone-wolf'] as const).map((id) => ({ id, name: say(`vs.mode.${id}`), also: [] })),
    ...expansions.map((id) => ({ id, name: say(`vs.box.${id}`), also: [] })),
  ],
  characters: commandos.map((id) => ({ id, name: commandoName(id), also: [id] })),
  missions: ({ operations, terrains }) => [
    ...operations.map(({ name }) => termOf({ kind: 'operation', name: name.value })),
    ...terrains.map(({ name }) => termOf({ kind: 'terrain', name: name.value })),
    termOf(UNKNOWN),
  ],
  unlisted(words) {
    const [sure, operation, name = words] = PREFIXED.exec(words) ?? [];
    return { id: loggedMissionId({ kind: operation ? 'operation' : 'terrain', name }), sure: sure !== undefined };
  },
  missionName(id) {
    const card = parseLoggedMission(id);
    return card && nameOf(card);
  },
  plays: playsOf,
  charactersOf({ terrains }, span) {
    const terrain = terrains[span - 1];
    return terrain ? [...terrain.commandos, ...terrain.replacements] : [];
  },
};

/** A play is an operation, or a terrain by itself. */
function playsOf({ setUp, terrains }: Campaign): FinishedPlay[] {
  const options = [...(setUp.veteran ? ['veteran'] : []), ...setUp.modes, setUp.expansion];
  return [...new Set(terrains.map(({ operation }) => operation))].flatMap((id) => {
    const own = terrains.filter(({ operation }) => operation === id);
    const end =
      own.find(({ status, completed }) => status === 'lost' || completed !== null) ??
      own.find(({ status }) => status === 'abandoned');
    if (!end) return [];
    const operation = operationOf(setUp, end);
    return {
      span: end.number,
      spans: own.map(({ number }) => number),
      mission: loggedMissionId(
        operation ? { kind: 'operation', name: operation.name } : { kind: 'terrain', name: end.name ?? '' },
      ),
      options: options.filter((option) => option !== 'campaign' && option !== 'none'),
      characters: [...new Set(own.flatMap((terrain) => [...terrain.commandos, ...terrain.replacements]))],
      players: null,
      result: end.status === 'lost' || end.status === 'abandoned' ? end.status : 'won',
    };
  });
}
