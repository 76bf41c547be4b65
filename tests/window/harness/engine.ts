/** Chromium is the engine of the Windows app; WebKit that of macOS and Linux. Set by the project in vite.config.ts. */
export const engine = process.env.FUMAI_ENGINE === 'chromium' ? 'chromium' : 'webkit';
