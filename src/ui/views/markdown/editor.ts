import { Editor, type AnyExtension, type ChainedCommands, type JSONContent } from '@tiptap/core';
import { TableKit } from '@tiptap/extension-table';
import { Markdown, type MarkdownManager } from '@tiptap/markdown';
import { StarterKit } from '@tiptap/starter-kit';
import type { marked } from 'marked';
import { createDialect, safeAddress } from './dialect.ts';
import { markdownWriter } from './write-markdown.ts';

export interface Tool {
  label: string;
  run: (chain: ChainedCommands) => ChainedCommands;
  /** Absent for a tool that is not a toggle. */
  isOn?: (editor: Editor) => boolean;
}

const toggle = (label: string, name: string, run: Tool['run'], attributes?: { level: number }): Tool => ({
  label,
  run,
  isOn: (editor) => editor.isActive(name, attributes),
});

export const TOOLS: Tool[] = [
  toggle('Bold', 'bold', (chain) => chain.toggleBold()),
  toggle('Italic', 'italic', (chain) => chain.toggleItalic()),
  toggle('Code', 'code', (chain) => chain.toggleCode()),
  toggle('Heading', 'heading', (chain) => chain.toggleHeading({ level: 2 }), { level: 2 }),
  toggle('Subheading', 'heading', (chain) => chain.toggleHeading({ level: 3 }), { level: 3 }),
  toggle('Bullets', 'bulletList', (chain) => chain.toggleBulletList()),
  toggle('Numbers', 'orderedList', (chain) => chain.toggleOrderedList()),
  toggle('Quote', 'blockquote', (chain) => chain.toggleBlockquote()),
  { label: 'Undo', run: (chain) => chain.undo() },
  { label: 'Redo', run: (chain) => chain.redo() },
];

export function createExtensions(): AnyExtension[] {
  return [
    StarterKit.configure({
      // Markdown has no underline.
      underline: false,
      link: { openOnClick: false, autolink: false, isAllowedUri: (href) => safeAddress(href) !== null },
    }),
    TableKit,
    // Tiptap's type names the global instance, but it uses only what every instance has.
    Markdown.configure({ marked: createDialect() as unknown as typeof marked }),
  ];
}

/** `onchange` hears the text as Markdown, with all that was not edited as in `markdown`. */
export function createEditor(
  element: HTMLElement,
  markdown: string,
  onchange: (text: string) => void,
): Editor {
  const editor = new Editor({
    element,
    // Its style element would break under a strict content security policy.
    injectCSS: false,
    extensions: createExtensions(),
    // Pasted text stays as it is: `_ _` in a CoNLL-U line is no emphasis.
    enablePasteRules: false,
    content: markdown,
    contentType: 'markdown',
    editorProps: {
      attributes: {
        class: 'prose',
        role: 'textbox',
        'aria-label': 'Page text',
        'aria-multiline': 'true',
        dir: 'auto',
      },
    },
  });
  const normalise = (json: JSONContent): JSONContent => editor.schema.nodeFromJSON(json).toJSON();
  const write = markdownWriter(editor.markdown as MarkdownManager, markdown, normalise);
  return editor.on('update', () => onchange(write(editor.getJSON())));
}

/** Links the selection, or inserts the address if nothing is selected. An empty address unlinks. */
export function setLink(editor: Editor, href: string): void {
  const chain = editor.chain().focus().extendMarkRange('link');
  if (!href) chain.unsetLink().run();
  else if (editor.state.selection.empty && !editor.isActive('link'))
    chain.insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] }).run();
  else chain.setLink({ href }).run();
}
