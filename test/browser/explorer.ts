import type { Phone } from './phone';

/** The explorer that the phone has open. */
export function explorerOn(phone: Phone) {
  const frame = phone.page.frameLocator('iframe');
  const [query, answer] = [frame.locator('.graphiql-query-editor'), frame.locator('.result-window')];
  return {
    async runs(example: string, queryHas: string) {
      await phone.page.getByLabel('Examples from the manual').selectOption({ label: example });
      await phone.sees(query, queryHas);
      await frame.getByRole('button', { name: /^Run/ }).first().tap();
    },
    answers: (...texts: (string | RegExp)[]) => phone.sees(answer, ...texts),
  };
}
