import mandalorian from '../../games/mandalorian/messages/es.json';
import vSabotage from '../../games/v-sabotage/messages/es.json';
import shared from './es.json';

export const messages = { ...shared, vSabotage, mandalorian };
