import { invalid, newClaims, refuse, type ClaimEvent, type ImportedPlay } from '@debrief/game';
import { say } from '../../locales/say';
import { sameName, type Box } from '../../model/box';
import { commandos } from '../../model/commandos';
import { expansions } from '../../model/expansions';
import { parseLoggedMission, type LoggedMission } from '../../model/logged-mission';
import { modes, type Draft } from '../../model/set-up';
import { blankOperation, blankTerrain } from '../../model/shipped-box';
import { numbersInPlay, terrainOf } from '../../state/terrains';
import { beginStage, finishTerrain } from '../campaign/advance';
import type { Play, Rule } from '../rule';
import { planSetUp, selectionOf } from './plan';

/**
 * An operation or a terrain from a play log. It is over, so its set-up is taken as told, and no rule is asked to approve
 * it. Ruling: a log does not say where an operation was lost, so none of its terrains counts as won.
 */
export function* importPlay(game: Play, play: ImportedPlay): Rule {
  const card = parseLoggedMission(play.mission);
  if (!card) return yield* refuse(invalid(say('vs.refusal.nothing-to-play')));
  const { box, draft } = boxAndDraftFor(card, game.box);
  const { options, result } = play;
  const team = commandos.filter((commando) => play.characters.includes(commando));
  const reported: Draft = {
    ...draft,
    commandos: team,
    veteran: options.includes('veteran'),
    modes: modes.filter((mode) => options.includes(mode) || (mode === 'xp' && options.includes('lone-wolf'))),
    expansion: expansions.find((expansion) => options.includes(expansion)),
  };
  // The squad may have bought its one expansion since.
  const selection = selectionOf(reported, { ...box, expansions: [] });
  if ('refusal' in selection) return yield* refuse(selection);
  const claimed: ClaimEvent[] = [];
  for (const { span, challenge } of play.claims) claimed.push(...(yield* newClaims(game, span, [challenge])));

  yield { type: 'CampaignSetUp', setUp: { ...planSetUp(selection, box), fromLog: true }, components: box.components };
  yield* beginStage(game, 1);
  if (result === 'abandoned')
    for (const terrain of numbersInPlay(game.state)) yield { type: 'TerrainAbandoned', terrain };
  for (const { number } of game.state.setUp.route) {
    const terrain = terrainOf(game.state, number);
    if (terrain?.status !== 'in-play' || result === 'abandoned') break;
    yield* finishTerrain(game, terrain, result, { commandos: team, replacements: [], eliminated: null });
  }
  yield* claimed;
}

/** A card that the box lacks is made up for this play alone, with assumed values. */
function boxAndDraftFor({ kind, name }: LoggedMission, box: Box): { box: Box; draft: Draft } {
  const cards = kind === 'operation' ? box.operations : box.terrains;
  const blank = blankTerrain(`logged:${name.toLowerCase()}`, { value: name, source: 'entered' }, 'base');
  const { id } = cards.find((card) => sameName(card.name.value, name)) ?? blank;
  return {
    box: { ...box, terrains: [...box.terrains, blank], operations: [...box.operations, blankOperation(blank)] },
    draft: kind === 'operation' ? { operations: [id] } : { terrain: id },
  };
}
