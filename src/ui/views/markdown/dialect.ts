import { Marked, Tokenizer, type Tokens } from 'marked';

type Found = Tokens.Link | Tokens.Image | Tokens.Text | undefined;

const asLink = (token: Found): Found =>
  token?.type === 'image'
    ? { ...token, type: 'link', tokens: [{ type: 'text', raw: token.text, text: token.text || token.href }] }
    : token;

/**
 * The Markdown that a page and its editor both read. Raw HTML is plain text, but for `<br>`, which is
 * how a table cell breaks a line. An image is a link, since showing it would ask another host. The box of
 * a task list is plain text too.
 */
export function createDialect(): Marked {
  return new Marked({
    tokenizer: {
      html: () => undefined,
      // False leaves the token to the standard rule.
      tag: (source) => (/^<br ?\/?>/.test(source) ? false : undefined),
      list(source) {
        const { other } = this.rules;
        this.rules.other = { ...other, listIsTask: /(?!)/ };
        return Tokenizer.prototype.list.call(this, source);
      },
      link(source) {
        return asLink(Tokenizer.prototype.link.call(this, source)) as Tokens.Link | undefined;
      },
      reflink(source, links) {
        return asLink(Tokenizer.prototype.reflink.call(this, source, links));
      },
    },
  });
}

/** The address if a link may lead there, otherwise null. Only whole web and mail addresses pass. */
export function safeAddress(href: string): string | null {
  return /^(https?:\/\/|mailto:)\S/i.test(href) ? href : null;
}

/** Turns `&amp;` and its kind into characters. Only the reference itself ever reaches the parser. */
export function decoded(text: string): string {
  return text.replace(
    /&#?\w{1,32};/g,
    (reference) => new DOMParser().parseFromString(`<body>${reference}`, 'text/html').body.textContent,
  );
}
