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
