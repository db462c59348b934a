import { commandoName, itemName } from '@debrief/v-sabotage';
import { namedType } from '../named.model';
import { CommandoEnum, ItemEnum } from './enums';

export const { model: CommandoModel, resolver: CommandoResolver } = namedType('Commando', CommandoEnum, commandoName);
export const { model: ItemModel, resolver: ItemResolver } = namedType('VSabotageItem', ItemEnum, itemName);
