// Fails if the web table uses something that the oldest supported browsers lack. It cannot see
// new HTML, a missing prefix, partial support, or CSS that caniuse does not list, such as `round()`.

import { readdirSync, readFileSync } from "node:fs";
import doiuse from "doiuse";
import postcss from "postcss";

const FOLDER = "bot/web/static";
const OLDEST = ["ios_saf 16.0", "chrome 105", "firefox 104"];
/** The table works as well without these. */
const HARMLESS = ["css3-cursors", "css3-cursors-grab", "css3-cursors-newer", "css-scrollbar"];
/** What neither doiuse nor the old types in `tsconfig.json` notice. */
const UNNOTICED = {
  "ARIA reflection": /\baria[A-Z]\w*(?=:| = )|\.aria[A-Z]|(?<!dataset)\.role = |make\(.*\brole: /,
  popover: /popover/i,
  "a copying method of arrays": /\.(toSorted|toReversed|toSpliced|with)\(/,
  lookbehind: /\(\?<[=!]/,
  "a new colour function": /\b(color-mix|light-dark|oklch|oklab)\(/,
};

function complain(path, line, feature) {
  console.error(`${path}:${line} is too new: ${feature}`);
  process.exitCode = 1;
}

function checkStyles(path, text) {
  const onFeatureUsage = ({ usage, featureData: { title, missing } }) => {
    if (missing) complain(path, usage.source.start.line, `${title}, for ${missing}`);
  };
  const plugin = doiuse({ browsers: OLDEST, ignore: HARMLESS, onFeatureUsage });
  return postcss(plugin).process(text, { from: path });
}

function checkLines(path, text) {
  for (const [index, line] of text.split("\n").entries()) {
    for (const [feature, pattern] of Object.entries(UNNOTICED)) {
      if (pattern.test(line)) complain(path, index + 1, feature);
    }
  }
}

for (const name of readdirSync(FOLDER)) {
  const path = `${FOLDER}/${name}`;
  const text = readFileSync(path, "utf8");
  if (name.endsWith(".css")) await checkStyles(path, text);
  checkLines(path, text);
}
