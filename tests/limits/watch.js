import { readdirSync, readFileSync } from 'node:fs';

const POLL_MS = 200;
const TICKS_PER_SECOND = 100;
const PAGES_PER_MIB = 256;

/** Every process below this one, with its processor time and resident memory, as Linux reports them. */
function descendants() {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, 'latin1').split(') ').at(-1).split(' ').map(Number);
        const seconds = (stat[11] + stat[12]) / TICKS_PER_SECOND;
        return { pid: Number(pid), parent: stat[1], seconds, mebibytes: stat[21] / PAGES_PER_MIB };
      } catch {
        return [];
      }
    });
  const below = (pid) =>
    all.filter(({ parent }) => parent === pid).flatMap((each) => [each, ...below(each.pid)]);
  return below(process.pid);
}

/**
 * Runs `work`, and kills the processes that this one has started if they pass a cap. Time is processor
 * time, so that a busy machine fails no case. A process that only waits is ended by the clock.
 */
export async function underCaps(caps, work) {
  const before = new Map(descendants().map(({ pid, seconds }) => [pid, seconds]));
  const spent = new Map();
  const used = { seconds: 0, mebibytes: 0 };
  const deadline = performance.now() + 20_000 * caps.seconds;
  let passed;
  const poll = () => {
    const processes = descendants();
    for (const { pid, seconds } of processes) spent.set(pid, seconds - (before.get(pid) ?? 0));
    used.seconds = [...spent.values()].reduce((total, seconds) => total + seconds, 0);
    const mebibytes = processes.reduce((total, each) => total + each.mebibytes, 0);
    used.mebibytes = Math.max(used.mebibytes, mebibytes);
    if (used.mebibytes > caps.mebibytes) passed ??= 'the cap on memory';
    if (used.seconds > caps.seconds || performance.now() > deadline) passed ??= 'the cap on time';
    for (const { pid } of passed ? processes : []) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It ended with its parent.
      }
    }
  };
  const timer = setInterval(poll, POLL_MS);
  const outcome = await work().catch((error) => ({ crash: error.message.split('\n')[0] }));
  poll();
  clearInterval(timer);
  return { ...used, ...(passed ? { crash: `passed ${passed}` } : outcome) };
}
