import type { Phone } from './phone';

export async function startSquad(phone: Phone, name?: string) {
  await phone.page.goto('./');
  if (name) await phone.page.getByLabel('Squad name').fill(name);
  await phone.tap(phone.button('Start a squad'));
  await phone.sees(phone.section('In progress'));
  // What loads late would move a button from under the next tap.
  await phone.settles();
  return phone.page.url();
}

export async function openDemo(phone: Phone) {
  await phone.page.goto('./');
  await phone.tap(phone.button('Open the demo'));
  await phone.sees(phone.section('In progress'));
  return phone.page.url();
}

export async function linkFrom(owner: Phone, button: string) {
  await owner.tap(owner.button(button));
  const link = await owner.page.getByRole('textbox', { name: 'Link' }).inputValue();
  await owner.tap(owner.button('Close'));
  return link;
}

export async function join(owner: Phone, guest: Phone, role: 'player' | 'viewer', name: string) {
  await guest.page.goto(await linkFrom(owner, `Invite a ${role}`));
  await guest.page.getByLabel('Your name').fill(name);
  await guest.tap(guest.button('Join the squad'));
  await guest.sees(guest.section('Members'), name);
}

/** From the squad's screen to the campaign's. */
export async function setUp(
  phone: Phone,
  operations: string[],
  commandos = ['Sniper', 'Medic'],
  orders: string[] = [],
) {
  await phone.tap(phone.link('Set up a game'));
  if (operations.length > 1) await phone.tap(phone.radio('Campaign'), ...operations.map(phone.checkbox));
  else await phone.tap(...operations.map(phone.radio));
  await phone.tap(phone.button('Next: Team'), ...commandos.map(phone.checkbox));
  await phone.tap(phone.button('Next: Options'), ...orders.map(phone.checkbox), phone.button('Start the game'));
  await phone.sees(phone.section('On the table now'));
  return phone.page.url();
}

/** From the campaign's screen to the terrain's report. */
export async function debriefWin(phone: Phone, ...claims: string[]) {
  await phone.tap(phone.link(/^Enter the result/), phone.radio('Won'), ...claims.map(phone.checkbox));
  await phone.tap(phone.button('Save the result'));
  await phone.sees(phone.section(/^Challenges$/), ...claims);
}

/** From the campaign's screen or the Table to the first commando phase, taking the assumed values as they are. */
export async function beginLive(phone: Phone) {
  await phone.tap(phone.button('Log every action'), phone.button('Confirm'), phone.button('Start the commando phase'));
  await phone.isTold('Who plays next?');
}

/** From the screen of a new squad. */
export async function openEnvelope(phone: Phone) {
  await phone.tap(phone.button('We have opened it'));
  await phone.sees(phone.section('The Mandalorian: within reach'));
  await phone.settles();
}
