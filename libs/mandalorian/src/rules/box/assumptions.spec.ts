import { boxWith, TestGame } from '../../testing/game';
import { assumedEntries } from './assumptions';

const setUp = (draft) => new TestGame().plays({ setUp: { players: 2, ...draft } });
const asked = (draft, box = boxWith()) => assumedEntries(box, setUp(draft).view.missions[0].setup);

test('a live log asks for the health on the side in play, and for no deck that players draw themselves', () => {
  expect(asked({ mission: 'story-1', difficulty: 'novice' })).toEqual([
    { character: { id: 'mandalorian', noviceHealth: 6 } },
    { character: { id: 'ig-11', noviceHealth: 6 } },
    { mission: { id: 'story-1', extraSlots: 0 } },
  ]);
});

test('it asks for the decks that Debrief draws from, the Child’s only where the Child is', () => {
  const kinds = (mission) => asked({ mission, digital: ['skills', 'events'] }).flatMap(Object.keys);
  expect(kinds('story-1')).toEqual(['character', 'character', 'mission', 'counts']);
  expect(kinds('story-2')).toEqual(['character', 'character', 'mission', 'childCards', 'counts']);
  expect(asked({ mission: 'story-1', digital: ['events'] }).at(-1)).toEqual({
    counts: [{ id: 'mystery-events', value: 3 }],
  });
});

test('it asks nothing twice', () => {
  const draft = { mission: 'advanced-2', digital: ['skills', 'planning', 'events', 'motivations'] };
  expect(asked(draft, boxWith(...asked(draft)))).toEqual([]);
});

test('a live log that deals secrets says that it waits for the seats', () => {
  const game = setUp({ mission: 'story-1', digital: ['skills'] });
  expect(game.view.liveLogRefusal?.message.key).toBe('ma.refusal.empty-seats');
  expect(game.plays({ takeSeats: [1] }).view.liveLogRefusal).not.toBeNull();
  expect(game.plays({ takeSeats: [1, 2] }).view.liveLogRefusal).toBeNull();
  expect(game.plays({ takeSeats: [1, 2] }, { beginLiveLog: true }).view.liveLogRefusal).toBeNull();
});
