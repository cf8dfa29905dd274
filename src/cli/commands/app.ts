import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { readWhole } from '../../method/index.ts';

/** Browsers keep work by address, so the same port is tried every time. */
const USUAL_PORT = 4517;

export async function run(options: { port?: string }): Promise<void> {
  // This file is built into dist, beside the page.
  const server = createServer(
    sirv(fileURLToPath(new URL('./app', import.meta.url)), { dev: true, etag: true }),
  );
  const listen = (port: number): Promise<unknown> => once(server.listen(port, '127.0.0.1'), 'listening');

  if (options.port === undefined)
    await listen(USUAL_PORT).catch(() => {
      console.error(
        `Port ${USUAL_PORT} is taken. Your browser keeps work by address, so what you made there will not show here.`,
      );
      return listen(0);
    });
  else await listen(readWhole('port', options.port, 0, 65_535));
  console.log(`Oddsmith is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
}
