import { commandoName, itemName, type Commando, type Item } from '@debrief/v-sabotage';
import { ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { translated, type Words } from '../fields';
import { CommandoEnum, ItemEnum } from './enums';

/** Its value is the commando's id. */
@ObjectType('Commando')
export class CommandoModel {}

@Resolver(() => CommandoModel)
export class CommandoResolver {
  @ResolveField(() => CommandoEnum)
  id(@Parent() commando: Commando): Commando {
    return commando;
  }

  @ResolveField(() => String, { middleware: [translated] })
  name(@Parent() commando: Commando): Words {
    return commandoName(commando);
  }
}

/** Its value is the item's id. */
@ObjectType('VSabotageItem')
export class ItemModel {}

@Resolver(() => ItemModel)
export class ItemResolver {
  @ResolveField(() => ItemEnum)
  id(@Parent() item: Item): Item {
    return item;
  }

  @ResolveField(() => String, { middleware: [translated] })
  name(@Parent() item: Item): Words {
    return itemName(item);
  }
}
