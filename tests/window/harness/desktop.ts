import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { until } from './until';

/** An X display and a home folder that belong to one test. */
export class Desktop {
  private readonly children: ChildProcess[] = [];
  readonly home = mkdtempSync(join(tmpdir(), 'fumai-window-'));
  private readonly env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.home,
    XDG_CONFIG_HOME: join(this.home, 'config'),
    XDG_DATA_HOME: join(this.home, 'data'),
    XDG_CACHE_HOME: join(this.home, 'cache'),
    // With no bus to meet on, the app cannot hand over to a copy that the developer has open.
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(this.home, 'no-bus')}`,
    LANG: 'C.UTF-8',
    NO_AT_BRIDGE: '1',
    TAURI_WEBVIEW_AUTOMATION: 'true',
    WEBKIT_DISABLE_COMPOSITING_MODE: process.env.WEBKIT_DISABLE_COMPOSITING_MODE,
  };

  static async start() {
    const desktop = new Desktop();
    const server = desktop.spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp']);
    const [display] = (await once(server.stdout, 'data')) as [Buffer];
    desktop.env.DISPLAY = `:${display.toString().trim()}`;
    return desktop;
  }

  spawn(program: string, parameters: string[]) {
    const child = spawn(program, parameters, { env: this.env, detached: true, stdio: ['pipe', 'pipe', 'ignore'] });
    this.children.push(child);
    return child;
  }

  async xdotool(...parameters: (string | number)[]) {
    const { stdout } = await promisify(execFile)('xdotool', parameters.map(String), { env: this.env });
    return stdout.trim();
  }

  findWindow(title: string) {
    return until(`a window named ${title}`, () =>
      this.xdotool('search', '--onlyvisible', '--limit', 1, '--name', title),
    );
  }

  /** Answers the system's file dialog. */
  async choose(title: string, path: string, kind: 'file' | 'folder' = 'file') {
    const dialog = await this.findWindow(title);
    this.spawn('xclip', ['-quiet', '-selection', 'clipboard']).stdin.end(path);
    await this.xdotool('windowfocus', '--sync', dialog);
    // GTK takes no folder while it shows the recent files.
    const first = kind === 'folder' ? ['alt+Home'] : [];
    await until('the file dialog to take the path', async () => {
      for (const key of [...first, 'ctrl+l', 'ctrl+a', 'ctrl+v', 'Return']) {
        await pause(400);
        await this.xdotool('key', key);
      }
      await pause(1000);
      return this.xdotool('search', '--onlyvisible', '--name', title).then(
        () => false,
        () => true,
      );
    });
  }

  /** Drags a file from another program's window and lets go over the app. */
  async drop(path: string) {
    this.spawn('/usr/bin/python3', [join(import.meta.dirname, 'drag_source.py'), path]);
    const source = await this.findWindow('drag-source');
    await this.xdotool('windowmove', '--sync', source, 1700, 900, 'mousemove', 1750, 950, 'sleep', 0.5, 'mousedown', 1);
    for (let step = 1; step <= 10; step++) {
      await this.xdotool('mousemove', 1750 - step * 110, 950 - step * 60, 'sleep', 0.2);
    }
    await this.xdotool('sleep', 0.5, 'mouseup', 1);
  }

  /** Ends a child together with everything it started. */
  async end(child: ChildProcess, signal: NodeJS.Signals = 'SIGTERM') {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid, signal);
    await once(child, 'exit');
  }

  async stop() {
    for (const child of this.children.toReversed()) await this.end(child);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
