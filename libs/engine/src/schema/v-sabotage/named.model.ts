import { commandoName, itemName } from '@debrief/v-sabotage';
import { namedType } from '../named.model';
import { CommandoEnum, ItemEnum } from './enums';

export const CommandoModel = namedType('Commando', CommandoEnum, commandoName);
export const ItemModel = namedType('VSabotageItem', ItemEnum, itemName);
