import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 300_000;

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export function listens(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export interface Launch {
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  logFile: string;
  isReady(): Promise<boolean>;
}

/** A child process that can be killed and started again, and that does not outlive this one. */
export class ServerProcess {
  private child: ChildProcess | undefined;
  private exited: Promise<unknown> = Promise.resolve();

  constructor(private readonly launch: Launch) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get running(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  /** Resolves once it is ready, or has been stopped on purpose meanwhile. */
  async start(): Promise<this> {
    const { command, args, env, logFile, isReady } = this.launch;
    const log = openSync(logFile, 'a');
    const child = (this.child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ['ignore', log, log] }));
    closeSync(log);
    const kill = (): boolean => child.kill('SIGKILL');
    process.setMaxListeners(process.getMaxListeners() + 1).once('exit', kill);
    this.exited = once(child, 'exit')
      .catch(() => {})
      .finally(() => process.off('exit', kill));
    const deadline = Date.now() + START_LIMIT_MS;
    while (!child.killed && !(await isReady().catch(() => false))) {
      if (!child.killed && (!this.running || Date.now() > deadline)) {
        kill();
        throw new Error(`${command} did not start:\n${readFileSync(logFile, 'utf8').slice(-2_000)}`);
      }
      await sleep(200);
    }
    return this;
  }

  /** Returns the exit code, or null where the signal ended it. */
  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const { child } = this;
    child?.kill(signal);
    await this.exited;
    return child?.exitCode ?? null;
  }
}
