// The words that every page has: its title, the moment and its rule, the legend.
import { append, element, fitted, setText } from "./dom.js";
import { Pen } from "./pen.js";
import { lightUp } from "./plain.js";
import { callOut, spotlight } from "./stage.js";
import { CONTROLS, LABELS, PAGE, say } from "./words.js";
/** @import { Frame, Lang, PageData, Painter } from "./types.js" */

/**
 * Everything that changes only with the language or the theme.
 * @type {(data: PageData, painter: Painter, lang: Lang, toPhase: (id: string) => void) => void}
 */
export function writeFixedParts(data, painter, lang, toPhase) {
  document.documentElement.lang = lang;
  document.title = `${data.title[lang]} · ${data.subject}`;
  element("title").textContent = data.title[lang];
  element("subject").textContent = `${data.number} · ${data.subject}`;
  element("plot-title").textContent = data.films[0].totals[0][lang];
  for (const [id, label] of Object.entries(LABELS)) element(id).textContent = label[lang];
  for (const [id, label] of Object.entries(CONTROLS)) element(id).title = element(id).ariaLabel = label[lang];
  const answers = data.films.map(
    ({ answer }, nth) => answer && `${(nth ? PAGE.mistakenAnswer : PAGE.answer)[lang]}: ${answer}`,
  );
  element("answer").textContent = answers.filter(Boolean).join("  /  ");

  element("phases").replaceChildren();
  for (const { id, name } of data.phases.slice(1))
    append(element("phases"), "button", name[lang]).onclick = () => toPhase(id);

  const hasOwn = Boolean(data.replay?.holders.length);
  /** @type {[boolean, Painter["legend"][number]][]} */
  const marks = [
    [data.spots.some(({ cell }) => cell !== null), { name: PAGE.first, draw: (pen) => spotlight(pen, 0) }],
    [hasOwn || data.films.length > 1 || data.printed !== null, { name: PAGE.differs, draw: (pen) => callOut(pen, 0) }],
    [hasOwn, { name: PAGE.written, draw: (pen) => lightUp(pen, 0) }],
  ];
  writeLegend([...painter.legend, ...marks.filter(([isUsed]) => isUsed).map(([, entry]) => entry)], lang);
}

/** @param {Painter["legend"]} legend @param {Lang} lang */
function writeLegend(legend, lang) {
  element("legend").replaceChildren();
  for (const { name, draw } of legend) {
    const item = append(element("legend"), "li");
    const { context, width } = fitted(/** @type {HTMLCanvasElement} */ (append(item, "canvas")));
    item.append(name[lang]);
    context.scale(width, width);
    draw(new Pen(context, { rows: 1, side: 1 }, width, [0, 0, 1, 1]));
  }
}

/** @param {PageData} data @param {Frame} frame @param {Lang} lang */
export function writeMoment(data, { step, phase, isPartial, command }, lang) {
  const nth = data.phases.findIndex(({ id }) => id === phase);
  const counter = step ? say(`${step} / ${data.steps}단계`, `Step ${step} of ${data.steps}`) : say("시작", "Start");
  setText(element("step"), counter[lang] + (isPartial ? say(" · 연쇄 중", " · in a wave")[lang] : ""));
  setText(element("command"), command);
  setText(element("rule"), data.phases[nth].rule[lang]);
  [...element("phases").children].forEach((button, at) => (button.ariaCurrent = String(at + 1 === nth)));
}
