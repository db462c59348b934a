import mandalorian from '../../games/mandalorian/messages/en.json';
import vSabotage from '../../games/v-sabotage/messages/en.json';
import shared from './en.json';

export const messages = { ...shared, vSabotage, mandalorian };
