import audit from '../../audit/messages/en.json';
import box from '../../box/messages/en.json';
import challenges from '../../challenges/messages/en.json';
import device from '../../device/messages/en.json';
import mandalorian from '../../games/mandalorian/messages/en.json';
import vSabotage from '../../games/v-sabotage/messages/en.json';
import outbox from '../../outbox/messages/en.json';
import rules from '../../rules/messages/en.json';
import statistics from '../../statistics/messages/en.json';
import table from '../../table/messages/en.json';
import timeline from '../../timeline/messages/en.json';
import transfer from '../../transfer/messages/en.json';
import shared from './en.json';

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
