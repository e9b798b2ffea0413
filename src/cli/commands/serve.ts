import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { BadInput } from '../../base/errors.ts';
import { flag } from '../flags.ts';

/** A browser keeps campaigns by address, so the port must be the same from day to day. */
const USUAL_PORT = 4747;
const LOOPBACK = '127.0.0.1';

export function register(program: Command): void {
  program
    .addOption(
      flag('--port <n>', {
        type: 'integer',
        min: 0,
        max: 65_535,
        default: USUAL_PORT,
        about: 'with no command: serve the web app on this port',
      }),
    )
    .option('--no-open', 'with no command: do not open a browser');
}

export async function serve({ port, open }: { port: number; open: boolean }, appFolder: URL): Promise<void> {
  const [{ createServer }, { default: sirv }] = await Promise.all([import('node:http'), import('sirv')]);
  const server = createServer(sirv(fileURLToPath(appFolder), { etag: true, maxAge: 0 })).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause =
      error.code === 'EADDRINUSE' ? 'is in use, perhaps by Fellmark itself' : `cannot be used (${error.code})`;
    throw new BadInput(
      `Port ${port} ${cause}. Try http://${LOOPBACK}:${port}/ or choose another with --port; a browser keeps each port's campaigns apart.`,
    );
  });
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Fellmark is at ${address}`);
  const desktop = process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
  if (open && desktop && process.stdout.isTTY) await (await import('open')).default(address);
}
