// boardgame.io's React client. Its board draws elements that were copied from the dashboard's page, for the table that
// the game's state names. So it has the dashboard's DOM and styles, and runs none of the dashboard's own code.
import { SocketIO } from 'boardgame.io/multiplayer';
import { Client } from 'boardgame.io/react';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { tableGameOf } from './boardgame-table-game.cjs';

const showModal = (dialog) => dialog?.showModal();

function draw(node) {
  if (typeof node === 'string') return node;
  const { tag, attributes, children } = node;
  return createElement(tag, tag === 'dialog' ? { ...attributes, ref: showModal } : attributes, ...children.map(draw));
}

window.joinMatch = ({ port, playerID, pages }) => {
  const board = ({ G, moves }) => {
    const { attributes, children } = pages[G.shown];
    return createElement('div', { ...attributes, onClick: () => moves.play() }, ...children.map(draw));
  };
  const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts: { transports: ['websocket'] } });
  const App = Client({ game: tableGameOf([]), board, multiplayer, numPlayers: 2, debug: false });
  createRoot(document.body).render(createElement(App, { matchID: 'match', playerID }));
};
