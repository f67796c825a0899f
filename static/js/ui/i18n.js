// The texts that the server sent, in the page's language. app/web/script_texts.py lists them.

/**
 * A text, or an object with its plural forms. Each form's key is a count that takes that form.
 * @typedef {string | Record<string, string>} Text
 */

export const language = document.documentElement.lang;

const pluralRules = new Intl.PluralRules(language);
/** @type {Record<string, Text>} */
const texts = {};

/** @param {Record<string, Text>} more */
export const addTexts = (more) => Object.assign(texts, more);

/**
 * A browser may know a form that the catalogue does not, such as the French one for millions. The
 * catalogue's form for the highest count then stands for it.
 * @param {Record<string, string>} forms
 * @param {number} n
 */
function pluralForm(forms, n) {
  const counts = Object.keys(forms).map(Number);
  const sameForm = counts.find((count) => pluralRules.select(count) === pluralRules.select(n));
  return forms[sameForm ?? Math.max(...counts)];
}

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
 * The text that has this key, with its blanks filled. The value `n` chooses the plural form.
 * Write the key out in the call, so that a test can check that the server sends it.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  if (!Object.hasOwn(texts, key)) throw new Error(`there is no text for ${key}`);
  const forms = texts[key];
  const text = typeof forms === "string" ? forms : pluralForm(forms, Number(values.n));
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    if (values[name] === undefined) throw new Error(`${key} needs a value for ${name}`);
    return isolated(String(values[name]));
  });
}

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
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export const dayText = (day, parts = { day: "numeric", month: "short" }) =>
  new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" }).replace(" ", "\u00a0");

/**
 * A jump as "d2 to d4", which a screen reader says better than "d2-d4".
 * @param {string} jump
 */
export function jumpText(jump) {
  const [from, to] = jump.split("-");
  return t("jump", { from, to });
}
