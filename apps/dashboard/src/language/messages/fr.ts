import mandalorian from '../../games/mandalorian/messages/fr.json';
import vSabotage from '../../games/v-sabotage/messages/fr.json';
import shared from './fr.json';

export const messages = { ...shared, vSabotage, mandalorian };
