import type { Trooper } from '../campaign/campaign';
import type { Event } from '../campaign/events';
import type { Terrain } from '../campaign/terrains';
import type { Correction } from './correct';

/** Something that was logged but never happened. `dog` is a sighting by a dog, of a commando other than Gander. */
export type Slip = 'wound' | 'sighting' | 'dog' | 'alarm';

/** Strikes the latest wounds, sighting and alarm that a correction takes back, each on the terrain that logged it. */
export function* slipsIn(terrain: Terrain, trooper: Trooper | null, input: Correction): Generator<Event<'SlipStruck'>> {
  const struck = { type: 'SlipStruck', terrain: terrain.number } as const;
  if (trooper) {
    const { commando, wounds, woundsLogged, visible, lastSighting } = trooper;
    const fewer = Math.max(0, wounds - (input.wounds ?? wounds));
    for (const logged of woundsLogged.toReversed().slice(0, fewer))
      yield { ...struck, ...logged, commando, slip: 'wound' };
    if (visible && input.visible === false && lastSighting) {
      const slip = lastSighting.cause === 'dog' && commando !== 'gander' ? 'dog' : 'sighting';
      yield { ...struck, terrain: lastSighting.terrain, commando, slip };
    }
  }
  if (terrain.alarm && input.alarm === false) yield { ...struck, commando: null, slip: 'alarm' };
}
