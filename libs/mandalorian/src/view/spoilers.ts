import { challenges } from '../challenges/challenges';
import { expertAbilities } from '../model/box';
import { baseMissions, missionKind } from '../model/missions';
import { en } from '../reference/en';

const rules = Object.values(en.chapters).flatMap((chapter) => Object.entries<object>(chapter.rules));

/** The rules supplement comes in the sealed envelope, with the advanced missions, their Motivation cards and the tokens for Expert. */
export const spoilers: readonly string[] = [
  ...rules.flatMap(([id, passages]) => ('book' in passages ? id : [])),
  ...challenges.map(({ id }) => id),
  ...baseMissions.filter((mission) => missionKind(mission) === 'advanced'),
  ...expertAbilities,
  'expert',
  'bis',
  'motivations',
  'traitors',
  'spare-motivations',
];
