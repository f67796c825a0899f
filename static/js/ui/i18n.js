// Texts in the page's language. A script writes a text in English, as the first argument of `t` or
// `tn`, and the page's catalogue translates it.

/**
 * What app/web/script_catalogue.py sends. An English page has none.
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {Record<string, string[] | undefined>} texts the forms of each translation, by its English
 * @property {(n: number) => number} formFor which plural form a count takes
 */

/** @type {Catalogue} */
const catalogue = Reflect.get(globalThis, "catalogue") ??
  { language: "en", texts: {}, formFor: () => 0 };

export const language = catalogue.language;

/** The scripts that are written from right to left, and the characters that set a direction. */
const TURNS_TEXT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_C}]/u;
/** The characters that would end an isolate early, or begin one that is never ended. */
const BREAKS_ISOLATE = /[\u2066-\u2069\u2029\p{Cc}]/gu;

/**
 * Keeps a player's text from changing the direction of the words around it.
 * @param {string} text
 */
export const isolated = (text) =>
  TURNS_TEXT.test(text) ? `\u2068${text.replace(BREAKS_ISOLATE, "")}\u2069` : text;

/**
 * Translates a text, and fills its blanks. Babel finds a text only if it is written out in the call
 * as one string, and the call is not inside another call of `t` or `tn`.
 * @param {string} english
 * @param {Record<string, string | number>} [values]
 */
export const t = (english, values = {}) => filled(catalogue.texts[english]?.[0] ?? english, values);

/**
 * Like `t`, for a text that counts something. The value `n` chooses the plural form.
 * @param {string} one
 * @param {string} other
 * @param {{n: number} & Record<string, string | number>} values
 */
export function tn(one, other, values) {
  const translated = catalogue.texts[one]?.[catalogue.formFor(values.n)];
  return filled(translated ?? (values.n === 1 ? one : other), values);
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
const filled = (text, values) =>
  text.replace(/\{(\w+)\}/g, (_, name) => {
    if (values[name] === undefined) throw new Error(`“${text}” needs a value for ${name}`);
    return isolated(String(values[name]));
  });

const anyOf = new Intl.ListFormat(language, { type: "disjunction" });
const allOf = new Intl.ListFormat(language);

/** @param {string[]} items */
export const either = (items) => anyOf.format(items);

/** @param {string[]} items */
export const listed = (items) => allOf.format(items);

/**
 * Joins sentences with spaces, and leaves out any that are empty, false or missing.
 * @param {(string | false | null | undefined)[]} parts
 */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/**
 * A format takes far longer to make than to use, so each is kept, by its parts as JSON.
 * @type {Record<string, Intl.DateTimeFormat>}
 */
const dayFormats = {};

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayText(day, parts = { day: "numeric", month: "short" }) {
  const format = dayFormats[JSON.stringify(parts)] ??= new Intl.DateTimeFormat(language, {
    ...parts,
    timeZone: "UTC",
  });
  return format.format(new Date(day)).replace(" ", "\u00a0");
}

/**
 * A jump as "d2 to d4", which a screen reader says better than "d2-d4".
 * @param {string} jump
 */
export function jumpText(jump) {
  const [from, to] = jump.split("-");
  return t("{from} to {to}", { from, to });
}
