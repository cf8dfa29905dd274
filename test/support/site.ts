import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Serves a built folder under a sub-path, as a static host would. */
export async function serveFolder(folder, path = '/') {
  const files = sirv(folder, { dev: true });
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url!);
    if (!request.url!.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url!.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, asked, stop };
}

/** The same host by an address that browsers do not trust as this computer's own. */
export const plainHttp = (address) => address.replace('127.0.0.1', '[::ffff:127.0.0.1]');
