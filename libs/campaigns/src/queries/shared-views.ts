import { prospectsOf, type BoxUpdate, type FoldedState, type Game, type Prospect, type Viewer } from '@debrief/game';
import { ReadModel } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';

/** A table's phones all ask just after its action, so this covers as many tables that act at the same instant. */
const STATES_KEPT = 50;

interface Shared {
  view?: object;
  boxUpdate?: { readonly box: object; readonly update: BoxUpdate | undefined };
  readonly prospects: Map<number, Prospect[]>;
}

/** Works out once what is the same for every member. A state never changes, so nothing here goes stale. */
@Injectable()
export class SharedViews {
  private readonly recent = new LRUCache<FoldedState, Shared>({
    max: STATES_KEPT,
    memoMethod: () => ({ prospects: new Map() }),
  });

  constructor(readModel: ReadModel) {
    readModel.addCache(this.recent);
  }

  /** Only a game without secrets shares its view, and that view is made for no member in particular. */
  view(game: Game, folded: FoldedState, viewer: Viewer): object {
    if (game.secrets) return game.view(folded.state, viewer);
    return (this.recent.memo(folded).view ??= game.view(folded.state, { member: '' }));
  }

  /** It holds until the squad edits its box, which makes another object of the box. */
  boxUpdate(game: Game, folded: FoldedState, box: object): BoxUpdate | undefined {
    const shared = this.recent.memo(folded);
    if (shared.boxUpdate?.box !== box) shared.boxUpdate = { box, update: game.boxUpdate?.(folded.state, box) };
    return shared.boxUpdate.update;
  }

  /** Only a span in play is kept, since a campaign can have hundreds of others. */
  prospects(game: Game, folded: FoldedState, span: number): readonly Prospect[] {
    const known = this.recent.memo(folded).prospects;
    const prospects = known.get(span) ?? prospectsOf(game, folded, span);
    if (game.span(folded.state, span)?.open) known.set(span, prospects);
    return prospects;
  }
}
