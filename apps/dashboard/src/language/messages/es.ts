import audit from '../../audit/messages/es.json';
import box from '../../box/messages/es.json';
import challenges from '../../challenges/messages/es.json';
import device from '../../device/messages/es.json';
import mandalorian from '../../games/mandalorian/messages/es.json';
import vSabotage from '../../games/v-sabotage/messages/es.json';
import outbox from '../../outbox/messages/es.json';
import rules from '../../rules/messages/es.json';
import statistics from '../../statistics/messages/es.json';
import table from '../../table/messages/es.json';
import timeline from '../../timeline/messages/es.json';
import transfer from '../../transfer/messages/es.json';
import shared from './es.json';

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
