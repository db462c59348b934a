import { nameInBox, termOf, type Term } from '@debrief/game';
import { catalog } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import { commandosIn, type Components } from '../../model/components';

export function commandoTerms(components: Components): Term<Commando>[] {
  return commandosIn(components).map((id) =>
    termOf(catalog, id, nameInBox(components.own ?? [], id) ?? commandoName(id)),
  );
}
