import { readFileSync, writeFileSync } from 'node:fs';
import { FileSeal } from '../file-seal';

/** Damages a sealed file as a disk would: its size and times do not give it away. */
export function rot(file, damage) {
  const seal = `${file}-sha256`;
  const [digest] = readFileSync(seal, 'utf8').split('\n');
  damage(file);
  writeFileSync(seal, `${digest}\n${new FileSeal(file).stamp()}`);
}
