import { claim, stepsOfDecision, invalid, refuse, type ImportedPlay } from '@debrief/game';
import { expansions, sameName, type Box } from '../box/box';
import { blankOperation, blankTerrain } from '../box/shipped';
import { beginStage, finish } from '../campaign/advance';
import type { Play, Rule } from '../campaign/play';
import { numbersInPlay, terrainOf } from '../campaign/terrains';
import { challenges } from '../challenges/sheet';
import { commandos } from '../commandos/commandos';
import { say } from '../locales/say';
import { plan, select } from '../set-up/plan';
import { modes, type Draft } from '../set-up/set-up';
import { cardOf, type Card } from './cards';

/**
 * An operation or a terrain from a play log. It is over, so its set-up is taken as told, and no rule is asked to approve
 * it. Ruling: a log does not say where an operation was lost, so none of its terrains counts as won.
 */
export function* importPlay(game: Play, play: ImportedPlay): Rule {
  const card = cardOf(play.mission);
  if (!card) return yield* refuse(invalid(say('vs.refusal.nothing-to-play')));
  const { box, draft } = laidOut(card, game.box);
  const { options, result } = play;
  const team = commandos.filter((commando) => play.characters.includes(commando));
  const told: Draft = {
    ...draft,
    commandos: team,
    veteran: options.includes('veteran'),
    modes: modes.filter((mode) => options.includes(mode) || (mode === 'xp' && options.includes('lone-wolf'))),
    expansion: expansions.find((expansion) => options.includes(expansion)),
  };
  // The squad may have bought its one expansion since.
  const selection = select(told, { ...box, expansions: [] });
  if ('refusal' in selection) return yield* refuse(selection);
  const made = play.claims.map(({ span, challenge }) => claim(challenges, {}, span, [challenge]));
  for (const decision of made) if ('refusal' in decision) yield decision;

  yield { type: 'CampaignSetUp', setUp: { ...plan(selection, box), fromLog: true }, components: box.components };
  yield* beginStage(game, 1);
  if (result === 'abandoned') {
    for (const terrain of numbersInPlay(game.state)) yield { type: 'TerrainAbandoned', terrain };
    yield { type: 'CampaignLost', terrain: 1 };
  }
  for (const { number } of game.state.setUp.route) {
    const terrain = terrainOf(game.state, number);
    if (terrain?.status !== 'in-play' || result === 'abandoned') break;
    yield* finish(game, terrain, result, { commandos: team, replacements: [], eliminated: null });
  }
  for (const decision of made) yield* stepsOfDecision(decision);
}

/** A card that the box lacks is made up for this play alone, with assumed values. */
function laidOut({ kind, name }: Card, box: Box): { box: Box; draft: Draft } {
  const cards = kind === 'operation' ? box.operations : box.terrains;
  const blank = blankTerrain(`logged:${name.toLowerCase()}`, { value: name, source: 'entered' }, 'base');
  const { id } = cards.find((card) => sameName(card.name.value, name)) ?? blank;
  return {
    box: { ...box, terrains: [...box.terrains, blank], operations: [...box.operations, blankOperation(blank)] },
    draft: kind === 'operation' ? { operations: [id] } : { terrain: id },
  };
}
