import { VERSION } from '../engine/primitives/version.ts';
import type { Threads } from './threads.ts';
import { CommandError, helpCommand, helpOn, UsageError } from './usage.ts';

const realThreads = async (): Promise<Threads> => new (await import('./threads.ts')).Threads();

async function run(args: string[], startThreads: typeof realThreads): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) process.stdout.write(helpOn(args[0]));
  else if (args.includes('--version')) process.stdout.write(`${VERSION}\n`);
  else if (args[0] === 'eval') return (await import('./eval-command.ts')).evalCommand(args.slice(1));
  else if (args[0] === 'compare') {
    const threads = await startThreads();
    return (await import('./compare-command.ts')).compareCommand(args.slice(1), threads);
  } else if (args[0] === 'audit') return (await import('./audit-command.ts')).auditCommand(args.slice(1));
  else if (args[0] === 'agree') return (await import('./agree-command.ts')).agreeCommand(args.slice(1));
  else if (args[0] === 'convert') return (await import('./convert-command.ts')).convertCommand(args.slice(1));
  else if (args[0] === 'sample') return (await import('./convert-command.ts')).sampleCommand(args.slice(1));
  else await (await import('./serve-command.ts')).serveCommand(args);
  return 0;
}

/** Gives the exit status. */
export async function main(args: string[], startThreads = realThreads): Promise<number> {
  try {
    return await run(args, startThreads);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    if (error instanceof UsageError)
      process.stderr.write(`goldlens: ${message}\nSee "${helpCommand(args[0])}".\n`);
    else if (error instanceof CommandError) process.stderr.write(`goldlens: ${message}\n`);
    else process.stderr.write(`goldlens: stopped by an unexpected error: ${message}\n`);
    return error instanceof UsageError ? 2 : 1;
  }
}
