import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { until } from './until';

const running = new Set<ChildProcess>();

// Each child leads a group of its own, which Ctrl+C would not reach.
for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.once(signal, () => {
    for (const { pid } of running) if (pid !== undefined) process.kill(-pid);
    process.kill(process.pid, signal);
  });
}

/** An X display and a home folder that belong to one test. */
export class Desktop {
  private readonly children: ChildProcess[] = [];
  private readonly cleanUps: (() => void)[] = [];
  readonly home = mkdtempSync(join(tmpdir(), 'fumai-window-'));
  /** For the harness's own files, which a test that looks through `home` should not meet. */
  readonly scratch = mkdtempSync(join(tmpdir(), 'fumai-harness-'));
  /** The real program's window, which takes drops and has the menus. */
  appWindow = '';
  /** The window that shows the interface: the same one, or Chromium's. */
  pageWindow = '';
  private readonly env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.home,
    TMPDIR: this.scratch,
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
    running.add(child.once('exit', () => running.delete(child)));
    return child;
  }

  async xdotool(...parameters: (string | number)[]) {
    const { stdout } = await promisify(execFile)('xdotool', parameters.map(String), { env: this.env });
    return stdout.trim();
  }

  async clipboard() {
    const { stdout } = await promisify(execFile)('xclip', ['-out', '-selection', 'clipboard'], { env: this.env });
    return stdout;
  }

  /** Puts text on the system's clipboard, as another program would. */
  async copy(text: string) {
    this.spawn('xclip', ['-quiet', '-selection', 'clipboard']).stdin.end(text);
    await until('the clipboard to hold it', async () => (await this.clipboard().catch(() => '')) === text);
  }

  findWindow(pattern: string, by: 'name' | 'class' = 'name') {
    return until(`a window with the ${by} ${pattern}`, () =>
      this.xdotool('search', '--onlyvisible', '--limit', 1, `--${by}`, pattern),
    );
  }

  async isShown(window: string) {
    // The search fails when it finds none.
    const shown = await this.xdotool('search', '--onlyvisible', '--class', '.').catch(() => '');
    return shown.split('\n').includes(window);
  }

  async sizeOf(window: string) {
    const [, width, height] = /(\d+)x(\d+)/.exec(await this.xdotool('getwindowgeometry', window)) ?? [];
    return { width: Number(width), height: Number(height) };
  }

  /** There is no window manager to give focus, and an unfocused page hears no keys, focus or blur. */
  async focusPage() {
    await this.xdotool('windowraise', this.pageWindow, 'windowfocus', '--sync', this.pageWindow);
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
      return !(await this.isShown(dialog));
    });
    await this.focusPage();
  }

  /** Drags a file from another program's window and lets go over the app. */
  async drop(path: string) {
    await this.xdotool('windowraise', this.appWindow);
    const dragger = this.spawn('/usr/bin/python3', [join(import.meta.dirname, 'drag_source.py'), path]);
    const source = await this.findWindow('drag-source');
    await this.xdotool('windowmove', '--sync', source, 1700, 900, 'mousemove', 1750, 950, 'sleep', 0.5, 'mousedown', 1);
    for (let step = 1; step <= 10; step++) {
      await this.xdotool('mousemove', 1750 - step * 110, 950 - step * 60, 'sleep', 0.2);
    }
    await this.xdotool('sleep', 0.5, 'mouseup', 1);
    await until('the drop to be taken', () => Promise.resolve(dragger.exitCode !== null));
    await this.focusPage();
  }

  /** Ends a child together with everything it started. */
  async end(child: ChildProcess, signal: NodeJS.Signals = 'SIGTERM') {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid, signal);
    await once(child, 'exit');
    try {
      // A browser outlives its driver, and would go on writing its profile.
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // Nothing of the group is left.
    }
  }

  onStop(cleanUp: () => void) {
    this.cleanUps.push(cleanUp);
  }

  async stop() {
    for (const child of this.children.toReversed()) await this.end(child);
    for (const cleanUp of this.cleanUps) cleanUp();
    for (const folder of [this.home, this.scratch]) await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
