import { exitOnFailure, runTool } from './run.js';

exitOnFailure(runTool('eslint', 'eslint', ['--max-warnings', '0', '.']));
exitOnFailure(runTool('oxfmt', 'oxfmt', ['--check']));
