// Runs in Chromium. It starts the built worker, and passes on the calls that the test sends over a WebSocket.
/* global document, indexedDB, location, Worker */
import { proxy, wrap } from '/comlink.js';

const socket = new WebSocket(`ws://${location.host}/page`);
const say = (message) => socket.send(JSON.stringify(message));
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const subscriptions = new Map();
let worker;
let hosts;

const calls = {
  start() {
    worker = new Worker(document.body.dataset.worker, { type: 'module' });
    hosts = wrap(worker);
  },
  kill: () => worker.terminate(),
  loseImage: () => settled(indexedDB.deleteDatabase('debrief-projections')),

  /** As text, and empty if there is none. */
  async image() {
    if (!(await indexedDB.databases()).some(({ name }) => name === 'debrief-projections')) return '';
    const db = await settled(indexedDB.open('debrief-projections'));
    const image = await settled(db.transaction('images').objectStore('images').get('latest')).finally(() => db.close());
    return new TextDecoder().decode(image);
  },

  async rows() {
    const db = await settled(indexedDB.open('debrief'));
    return settled(db.transaction('events').objectStore('events').getAll()).finally(() => db.close());
  },

  /** A file travels in base 64. */
  async fetch({ file, ...request }) {
    const sent = file === undefined ? request.body : new Blob([Uint8Array.fromBase64(file)]);
    const { status, body } = await hosts.device.fetch({ ...request, body: sent });
    return body instanceof Blob ? { status, file: (await body.bytes()).toBase64() } : { status, body };
  },

  async subscribe(name, request) {
    const push = (result) => say({ subscription: name, result });
    subscriptions.set(name, hosts.device.subscribe(request, proxy(push)));
  },
  unsubscribe: async (name) => (await subscriptions.get(name))(),

  copies: (method, ...args) => hosts.copies[method](...args),
};

socket.onmessage = async ({ data }) => {
  const { id, call, args } = JSON.parse(data);
  try {
    say({ id, value: await calls[call](...args) });
  } catch (error) {
    say({ id, error: String(error) });
  }
};
