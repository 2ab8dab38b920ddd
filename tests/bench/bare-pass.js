import { readFileSync } from 'node:fs';

/** The least that any scorer must do: read both files and look at each byte once. */
function countTabs(bytes) {
  let tabs = 0;
  for (let i = 0; i < bytes.length; i++) if (bytes[i] === 9) tabs++;
  return tabs;
}

console.log(process.argv.slice(2).map((path) => countTabs(readFileSync(path))));
