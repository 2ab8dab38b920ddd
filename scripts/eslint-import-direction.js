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

function packageOf(specifier) {
  return isBuiltin(specifier) ? 'node' : /^(@[^/]+\/)?[^/]*/.exec(specifier)[0];
}

function isTypeOnly(node) {
  return node.type === 'TSImportType' || node.importKind === 'type' || node.exportKind === 'type';
}

/**
 * An ESLint rule that resolves each import, dynamic ones too, to its layer. Options:
 * `layers` and `types` give the other layers that each may import, in full or as types only;
 * `packages` gives the only layers that may import a package, with `node` for Node's own modules.
 */
export const importDirection = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const [{ layers, types, packages }] = context.options;
    const from = layerOf(context.filename);

    function objection(specifier, typeOnly) {
      if (!specifier.startsWith('.')) {
        const users = packages[packageOf(specifier)];
        return users && !users.includes(from) && `Only ${users.join(', ')} may import ${specifier}.`;
      }
      const to = layerOf(resolve(dirname(context.filename), specifier));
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
