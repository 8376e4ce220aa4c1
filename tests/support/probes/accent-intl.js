// A browser has no data for the pseudo-language. So accent what Intl writes when asked for it.
(code, accents) => {
  const accented = (text) => text.replace(/[A-Za-z]/g, (letter) => accents[letter]);
  for (const kind of ["DateTimeFormat", "RelativeTimeFormat", "ListFormat"]) {
    Intl[kind] = new Proxy(Intl[kind], {
      construct(Format, [locale, options]) {
        const format = new Format(locale, options);
        const value = (...given) =>
          format
            .formatToParts(...given)
            .map((part) => (part.type === "element" ? part.value : accented(part.value)))
            .join("");
        return locale === code ? Object.defineProperty(format, "format", { value }) : format;
      },
    });
  }
  for (const method of ["toLocaleDateString", "toLocaleTimeString", "toLocaleString"]) {
    const plain = Date.prototype[method];
    Date.prototype[method] = function (locale, options) {
      const text = plain.call(this, locale, options);
      return locale === code ? accented(text) : text;
    };
  }
}
