// The words beside the board.
import { Pen } from "./pen.js";
import { callOut, fitted } from "./stage.js";
import { CONTROLS, PAGE, say } from "./words.js";
/** @import { Frame, Lang, PageData, Painter } from "./types.js" */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Text only ever enters the page through `textContent`. @type {(parent: HTMLElement, tag: string, text?: string) => HTMLElement} */
function append(parent, tag, text = "") {
  return Object.assign(parent.appendChild(document.createElement(tag)), { textContent: text });
}

/**
 * Everything that changes only with the language or the theme.
 * @param {PageData} data
 * @param {Painter} painter
 * @param {Lang} lang
 * @param {{ toPhase(id: string): void, toOpening(): void }} actions
 */
export function writeFixedParts(data, painter, lang, actions) {
  document.documentElement.lang = lang;
  document.title = `${data.title[lang]} · ${data.subject}`;
  element("title").textContent = data.title[lang];
  element("subject").textContent = `${data.number} · ${data.subject}`;
  element("language").textContent = PAGE.otherLanguage[lang];
  element("keys").textContent = PAGE.keys[lang];
  element("plot-title").textContent = data.films[0].totals[0][lang];
  for (const [id, label] of Object.entries(CONTROLS)) element(id).title = element(id).ariaLabel = label[lang];
  const answers = data.films.map(
    ({ answer }, nth) => answer && `${(nth ? PAGE.mistakenAnswer : PAGE.answer)[lang]}: ${answer}`,
  );
  element("answer").textContent = answers.filter(Boolean).join("  /  ");

  element("phases").replaceChildren();
  for (const { id, name } of data.phases.slice(1))
    append(element("phases"), "button", name[lang]).onclick = () => actions.toPhase(id);
  const isCompared = data.films.length > 1 || data.printed;
  writeLegend(
    [
      ...painter.legend,
      ...(isCompared ? [{ name: PAGE.differs, draw: (/** @type {Pen} */ pen) => callOut(pen, 0) }] : []),
    ],
    lang,
  );
  writeFindings(data, lang, actions.toOpening);
}

/** @param {Painter["legend"]} legend @param {Lang} lang */
function writeLegend(legend, lang) {
  element("legend").replaceChildren();
  for (const { name, draw } of legend) {
    const item = append(element("legend"), "li");
    const { context, width } = fitted(/** @type {HTMLCanvasElement} */ (append(item, "canvas")));
    item.append(name[lang]);
    context.scale(width, width);
    draw(new Pen(context, 1, width, [0, 0, 1, 1]));
  }
}

/** @param {PageData} data @param {Lang} lang @param {() => void} toOpening */
function writeFindings(data, lang, toOpening) {
  const findings = element("findings");
  findings.replaceChildren();
  for (const { id, behaviour, rule } of data.mistakes) {
    append(findings, "strong", id);
    append(findings, "p", behaviour[lang]);
    append(findings, "p", `${PAGE.rule[lang]}: ${rule[lang]}`);
  }
  if (data.films[1]?.explodes) append(findings, "p", PAGE.explodes[lang]);
  if (data.opening) append(findings, "button", PAGE.toDifference[lang]).onclick = toOpening;
  else if (data.mistakes.length) append(findings, "p", PAGE.noDifference[lang]);
  if (data.findings) {
    append(findings, "h2", PAGE.output[lang]);
    append(findings, "pre", data.findings.counterexample.actual);
  }
  findings.hidden = !findings.hasChildNodes();
}

/** @param {PageData} data @param {Frame} frame @param {Lang} lang */
export function writeMoment(data, { step, phase, isPartial, command }, lang) {
  const nth = data.phases.findIndex(({ id }) => id === phase);
  const counter = step ? say(`${step} / ${data.steps}단계`, `Step ${step} of ${data.steps}`) : say("시작", "Start");
  element("step").textContent = counter[lang] + (isPartial ? say(" · 연쇄 중", " · in a wave")[lang] : "");
  element("command").textContent = command;
  element("rule").textContent = data.phases[nth].rule[lang];
  [...element("phases").children].forEach((button, at) => (button.ariaCurrent = String(at + 1 === nth)));
}
