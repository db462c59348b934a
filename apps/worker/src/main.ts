import './ports/node-globals';
import 'reflect-metadata';
import { expose } from 'comlink';
import { copies } from './copy/copies';
import { device } from './device/device';
import { setBrowserPlatform } from './ports/platform';
import type { WorkerHost } from './protocol';

setBrowserPlatform();
expose({ device, copies } satisfies WorkerHost);
