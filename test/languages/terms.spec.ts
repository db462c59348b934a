import { join } from 'node:path';
import { games } from '../../libs/engine/src/games';
import { flatten, inLanguage, wordsOf } from './patterns';
import { root } from './sources';

/** All that players read of one game in one language. */
function textsOf(game, language) {
  const { catalog, reference } = games.get(game);
  const screens = jest.requireActual(join(root, `apps/dashboard/src/games/${game}/messages/${language}.json`));
  return { ...inLanguage(catalog, language), ...flatten(reference[language]), ...flatten(screens) };
}

/** Each rulebook's own word, and those that a translator would be tempted by. */
describe.each([
  [
    'v-sabotage',
    'fr',
    {
      pion: /jeton/i,
      tuile: /dalle/i,
      tirer: /pioch/i,
      'Loup Solitaire': /[Ll]oup solitaire/,
      'réserve ennemie': /\bsac\b/i,
      'pile de cartes événement': /pile d’événements|paquet/i,
      'test de furtivité': /discrétion|jet de furtivité/i,
      'trousse de soins': /trousse de secours|kit de soins/i,
      'protège un objectif': /garde (un |pas d’)objectif/,
      'éteindre l’alarme': /arrêter l’alarme|alarme s’arrête/,
      'terrain en parallèle': /terrains? parallèle/,
      'mise en place': /installation/i,
      défi: /challenge/i,
    },
  ],
  [
    'mandalorian',
    'es',
    {
      Principiante: /novato/i,
      Intermedio: /estándar/i,
      Traicionero: /traidor/i,
      Caudillo: /señor de la guerra/i,
      Inutilizado: /fuera de combate/i,
      Neutralización: /perturba|interrup/i,
      Reconocimiento: /inteligencia/i,
      'modo libre': /sandbox/i,
      'espacios de acción': /ranura/i,
      'misión de historia': /misión \d de la historia/i,
      'transporta al Niño': /(?<!se )lleva al Niño/i,
      'Cuerno de barro': /mudhorn/i,
      puesto: /asiento/i,
      reverso: /dorso/i,
      Vida: /salud/i,
      desafío: /\bretos?\b/i,
    },
  ],
])('%s in %s, the language of its rulebook', (game, language, terms) => {
  const texts = Object.entries(textsOf(game, language)).map(([key, text]) => [key, wordsOf(text, language)]);

  test.each(Object.entries(terms))('says “%s”', (term, instead) => {
    expect(texts.some(([, words]) => words.toLowerCase().includes(term.toLowerCase()))).toBe(true);
    expect(texts.filter(([, words]) => instead.test(words))).toEqual([]);
  });
});
