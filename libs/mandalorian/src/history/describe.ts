import { plainParams, type Description, type Message, type Param } from '@debrief/game';
import { challenges } from '../challenges/challenges';
import { say } from '../locales/say';
import { characterName } from '../model/characters';
import { isSecret, type Event } from '../model/events';
import { missionName, setUpLabels } from '../model/missions';
import { enemyName, planningName, slotName } from '../model/names';
import type { Campaign } from '../model/state';
import { isDigital } from '../state/mission';
import { asOfMission } from '../state/past-seats';
import { seatName } from '../state/seats';

/** The same words for every viewer, since a shared tablet shows them to all. Secret events have none. */
export function describe(events: readonly Event[], state: Campaign): Description {
  const told = events.some(({ type }) => type === 'MissionSetUp')
    ? events.filter(({ type }) => type !== 'BoxAdopted')
    : events;
  const details = told.flatMap((event) => linesOf(event, state));
  const headline =
    events.find(({ type }) => type === 'MissionEnded') ??
    events.find(({ type }) => type === 'LiveLogBegan' || type === 'MotivationsHandled');
  const seats = events.flatMap((event) =>
    event.type === 'SeatTaken' && !event.samePlayer ? seatName(state, event.seat) : [],
  );
  const seating = seats.length > 1 ? say('ma.told.seats-taken', { seats }) : undefined;
  const summary = (headline && linesOf(headline, state)[0]) ?? seating ?? details[0] ?? pendingLine(state);
  const overridden = events.some(({ type }) => type === 'Overridden');
  return {
    summary: overridden ? say('ma.told.with-override', { summary }) : summary,
    details: details.length ? details : [summary],
  };
}

/** For a moment that only set something going. */
function pendingLine({ tasks: [task], enemies }: Campaign): Message {
  const enemy = enemies.find(({ number }) => task && 'enemy' in task && number === task.enemy);
  if (task?.kind === 'hit') return say('ma.told.hit', { name: characterName(task.character) });
  if (!enemy) return say('ma.told.nothing');
  const name = enemyName(enemy);
  return say(task?.kind === 'strike' ? 'ma.told.hit' : 'ma.told.activated', { name });
}

function linesOf(event: Event, state: Campaign): Message[] {
  if (isSecret(event)) return [];
  switch (event.type) {
    // Book-keeping, which the events around it put into words.
    case 'Drew':
    case 'HiddenCardsReturned':
    case 'TasksAdded':
    case 'TaskDone':
      return [];
    case 'StepBegan':
      return event.step === 'event' ? [say('ma.told.actions-over')] : [];
    case 'HandRefilled':
      return [say(isDigital(state, 'skills') ? 'ma.told.HandRefilled' : 'ma.told.refill', paramsOf(event, state))];
    case 'MissionSetUp':
      return [
        say('ma.told.MissionSetUp', paramsOf(event, state)),
        ...(event.choices.characters.length
          ? [
              say('ma.told.cast', {
                names: event.choices.characters.map(characterName),
                labels: setUpLabels(event.choices),
              }),
            ]
          : []),
      ];
    case 'MudhornMoved':
      return [say(event.onBoard ? 'ma.told.mudhorn-back' : 'ma.told.mudhorn-gone')];
    case 'TableDrawsBegan':
      return [say('ma.told.TableDrawsBegan'), ...event.decks.map((deck) => say(`ma.real-cards.${deck}`))];
    case 'MissionEnded':
      return [say(`ma.ended.${event.result}`, paramsOf(event, state))];
    case 'Overridden':
      return [
        say(event.note === null ? 'ma.told.Overridden' : 'ma.told.overridden-with-note', { note: event.note ?? '' }),
      ];
    case 'SeatTaken':
      if (event.samePlayer) return [];
      if (event.newDeal) return [say('ma.told.new-deal', paramsOf(event, state))];
      return [say(event.member ? 'ma.told.SeatTaken' : 'ma.told.seat-left', paramsOf(event, state))];
    case 'MotivationShown': {
      const choices = event.earlier && state.missions[event.earlier - 1]?.choices;
      const shown = say('ma.told.MotivationShown', paramsOf(event, asOfMission(state, event.earlier ?? 0)));
      return [choices ? say('ma.told.shown-later', { shown, mission: missionName(choices) }) : shown];
    }
    case 'EnemyMoved':
      return [say(`ma.moved.${event.how}`, paramsOf(event, state)), ...(event.fast ? [say('ma.told.fast')] : [])];
    case 'EnemyDamaged':
      return [say('ma.told.EnemyDamaged', paramsOf(event, state)), ...(event.duel ? [say('ma.told.duel')] : [])];
    case 'EnemyAttacked':
      return [say(event.targets.length ? `ma.attacked.${event.why}` : 'ma.attacked.nobody', paramsOf(event, state))];
    case 'BoxAdopted':
      if (event.partly) return [say('ma.told.box-partly')];
      return [say(Object.keys(event.box).length ? 'ma.told.BoxAdopted' : 'ma.told.box-unchanged')];
    case 'CardPlayed': {
      const { strength, bonus, abilityWorks } = event;
      const params = paramsOf(event, state);
      return [
        say(strength ? 'ma.told.CardPlayed' : 'ma.told.tactical-played', params),
        ...(bonus ? [say('ma.told.bonus', { strength: strength + 1 })] : []),
        ...(abilityWorks === undefined ? [] : [say('ma.told.card-ability', params)]),
      ];
    }
    case 'Planned':
      return [
        say(event.kept ? 'ma.told.Planned' : 'ma.told.kept-none', {
          name: characterName(event.character),
          card: event.kept ? planningName(event.kept) : '',
        }),
        ...(event.discarded.length ? [say('ma.told.discarded', { cards: event.discarded.map(planningName) })] : []),
      ];
    default:
      return [say(`ma.told.${event.type}`, paramsOf(event, state))];
  }
}

function paramsOf(event: Event, state: Campaign): Record<string, Param> {
  const params = plainParams(event);
  const choices = state.missions[('mission' in event ? event.mission : 'span' in event ? event.span : 0) - 1]?.choices;
  if (choices) params.mission = missionName(choices);
  if ('character' in event) params.name = characterName(event.character);
  if ('enemy' in event) params.enemy = say('ma.name.enemy', { name: event.name, number: event.enemy });
  if ('seat' in event) params.seat = event.seat === null ? '' : seatName(state, event.seat);
  if ('slot' in event) params.slot = slotName(event.slot);
  if ('prey' in event) params.names = event.prey.map(characterName);
  if ('targets' in event) params.names = event.targets.map(characterName);
  if ('ability' in event) params.ability = say(`ma.ability.${event.ability}`);
  if ('challenge' in event)
    params.challenge = challenges.find(({ id }) => id === event.challenge)?.title ?? event.challenge;
  if (event.type === 'MotivationShown') params.card = say(`ma.motivation.${event.card}`);
  if (event.type === 'PlanningCardUsed') params.card = planningName(event.card);
  if (event.type === 'EventBegan') params.card = event.card ?? 0;
  if (event.type === 'CrisisResolved') params.option = event.option ?? 0;
  return params;
}
