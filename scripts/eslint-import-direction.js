import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { ROOT } from './run.js';

/** The folder under `src` that holds a file, `workers`, `entry` for a file directly in `src`, or undefined. */
function layerOf(path) {
  const [top, second, third] = relative(ROOT, path).split(sep);
  if (top === 'workers') return top;
  if (top === 'src') return third ? second : 'entry';
  return undefined;
}

/** A file's place in the engine's order. One in no listed folder, such as the library's entry, comes last. */
function stageOf(path, engine) {
  const stage = engine.indexOf(relative(ROOT, path).split(sep)[2]);
  return stage < 0 ? Infinity : stage;
}

function packageOf(specifier) {
  return isBuiltin(specifier) ? 'node' : /^(@[^/]+\/)?[^/]*/.exec(specifier)[0];
}

function isTypeOnly(node) {
  return node.type === 'TSImportType' || node.importKind === 'type' || node.exportKind === 'type';
}

/**
 * An ESLint rule that resolves each import, dynamic ones too, to its layer. Options:
 * `layers` and `types` give the other layers that each may import, in full or as types only;
 * `packages` gives the only layers that may import a package, with `node` for Node's own modules;
 * `engine` lists the engine's folders, each of which may import only those before it.
 */
export const importDirection = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const [{ layers, types, packages, engine }] = context.options;
    const from = layerOf(context.filename);

    function objection(specifier, typeOnly) {
      if (!specifier.startsWith('.')) {
        const users = packages[packageOf(specifier)];
        return users && !users.includes(from) && `Only ${users.join(', ')} may import ${specifier}.`;
      }
      const target = resolve(dirname(context.filename), specifier);
      const to = layerOf(target);
      if (from === 'engine' && to === from && stageOf(target, engine) > stageOf(context.filename, engine))
        return `This import runs against the engine's order: ${engine.join(', ')}.`;
      if (!to || to === from || layers[from]?.includes(to)) return false;
      if (types[from]?.includes(to)) return !typeOnly && `${from} may only "import type" from ${to}.`;
      return `${from} may not import ${to}: imports run one way, towards the engine.`;
    }

    function check(node) {
      const specifier = node.source?.value;
      const message = typeof specifier === 'string' && objection(specifier, isTypeOnly(node));
      if (message) context.report({ node, message });
    }

    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration':
        check,
    };
  },
};
