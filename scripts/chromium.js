import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { run, runTool } from './run.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)']
    .map((name) => process.env[name])
    .filter(Boolean)
    .flatMap((folder) => [
      join(folder, 'Chromium/Application/chrome.exe'),
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
];

/** Chromium obeys only the last such list, so this one takes the place of Playwright's. */
const DISABLED_FEATURES = [
  // Each new window would load these hidden pages, which takes longer than a short test.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'],
  // With this, each reload would build its frame anew.
  'RenderDocument',
  // These call other hosts.
  ...[
    'OptimizationHints',
    'NetworkTimeServiceQuerying',
    'PreconnectToSearch',
    'AimEnabled',
    'LensOverlay',
    'MediaRouter',
  ],
  // These get in the way of automation.
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding', 'DestroyProfileOnBrowserClose'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'AvoidCorsURLLoaderRestartOnRedirect'],
];

/** They keep the browser from calling home, and from work that no test needs. */
export const CHROMIUM_ARGS = [
  `--disable-features=${DISABLED_FEATURES}`,
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

const isFile = (path) => existsSync(path) && statSync(path).isFile();

function onPath(command) {
  const name = process.platform === 'win32' ? `${command}.exe` : command;
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

/** The path of a Chromium: the CHROMIUM setting, else the system's, else Playwright's own, else undefined. */
export function findChromium() {
  const setting = process.env.CHROMIUM;
  if (!setting) return [...COMMANDS.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(isFile);
  const found = [setting, ...onPath(setting)].find(isFile);
  if (!found) throw new Error(`CHROMIUM is set to "${setting}", but there is no such program.`);
  return found;
}

/**
 * The same engine without the browser's own windows, which take a quarter of a short test's time. Where there is
 * none, or CHROMIUM is set, this is `findChromium`.
 */
export function findHeadlessChromium() {
  return (!process.env.CHROMIUM && onPath('chromium-headless-shell').find(isFile)) || findChromium();
}

function installDebianPackage() {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update'], options);
  run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], options);
}

/** Gets a Chromium if there is none, or exits with advice. */
export function ensureChromium() {
  if (findChromium()) return;
  console.log('No Chromium found. Getting one…');
  // Debian's package comes first where it can: it brings the libraries that Playwright's download lacks.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) installDebianPackage();
  if (!findChromium()) runTool('@playwright/test', 'playwright', ['install', '--no-shell', 'chromium']);
  if (findChromium()) return;
  console.error('Could not get a Chromium. Install Chromium or Chrome, or set CHROMIUM to its path.');
  process.exit(1);
}
