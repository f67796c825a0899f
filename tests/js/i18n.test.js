// Texts, with a catalogue that has three plural forms and lacks most translations.

import assert from "node:assert/strict";

globalThis.catalogue = {
  language: "pl",
  formFor: (n) => n === 1 ? 0 : n < 5 ? 1 : 2,
  texts: {
    "{hole}, peg": ["{hole}, pionek"],
    "{n} peg": ["{n} pionek", "{n} pionki", "{n} pionków"],
  },
};
const { t, tn } = await import("../../static/js/ui/i18n.js");

Deno.test("a text is translated, and its blanks are filled", () => {
  assert.equal(t("{hole}, peg", { hole: "d4" }), "d4, pionek");
});

Deno.test("each count takes its own plural form", () => {
  const texts = [1, 2, 5].map((n) => tn("{n} peg", "{n} pegs", { n }));
  assert.deepEqual(texts, ["1 pionek", "2 pionki", "5 pionków"]);
});

Deno.test("a text that the catalogue lacks stays in English", () => {
  assert.equal(t("You can still win."), "You can still win.");
  const texts = [0, 1, 2].map((n) => tn("{n} jump", "{n} jumps", { n }));
  assert.deepEqual(texts, ["0 jumps", "1 jump", "2 jumps"]);
});

Deno.test("a value stays text, even if it looks like a blank", () => {
  assert.equal(t("“{title}”", { title: "{n} $& $1" }), "“{n} $& $1”");
});

Deno.test("a missing value throws an error", () => {
  assert.throws(() => t("{hole}, peg"), /needs a value for hole/);
});
