import audit from '../../audit/messages/fr.json';
import box from '../../box/messages/fr.json';
import challenges from '../../challenges/messages/fr.json';
import device from '../../device/messages/fr.json';
import mandalorian from '../../games/mandalorian/messages/fr.json';
import vSabotage from '../../games/v-sabotage/messages/fr.json';
import outbox from '../../outbox/messages/fr.json';
import rules from '../../rules/messages/fr.json';
import statistics from '../../statistics/messages/fr.json';
import table from '../../table/messages/fr.json';
import timeline from '../../timeline/messages/fr.json';
import transfer from '../../transfer/messages/fr.json';
import shared from './fr.json';

export const messages = {
  ...shared,
  audit,
  box,
  challenges,
  device,
  outbox,
  rules,
  statistics,
  table,
  timeline,
  transfer,
  vSabotage,
  mandalorian,
};
