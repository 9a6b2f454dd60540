// The page's own sentences. The type makes a missing translation an error.
/** @import { Words } from "./types.js" */

/** @type {(ko: string, en: string) => Words} */
export const say = (ko, en) => ({ ko, en });

/** @type {(parts: Words[], separator: string) => Words} */
export const joined = (parts, separator) =>
  say(parts.map((part) => part.ko).join(separator), parts.map((part) => part.en).join(separator));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(cell: number, side: number) => string} */
export const place = (cell, side) => `(${Math.floor(cell / side) + 1}, ${(cell % side) + 1})`;

/** From up, clockwise. */
export const ARROWS = "↑↗→↘↓↙←↖";

/** Labels, by the id of their element. */
export const CONTROLS = {
  "step-back": say("이전 단계 (Shift+←)", "Previous step (Shift+←)"),
  "phase-back": say("이전 장면 (←)", "Previous phase (←)"),
  play: say("재생, 일시 정지 (Space)", "Play or pause (Space)"),
  "phase-on": say("다음 장면 (→)", "Next phase (→)"),
  "step-on": say("다음 단계 (Shift+→)", "Next step (Shift+→)"),
  scrubber: say("재생 위치 (Home, End)", "Position (Home, End)"),
  speed: say("속도 ([, ])", "Speed ([ and ])"),
  "zoom-out": say("축소 (-)", "Zoom out (-)"),
  "zoom-in": say("확대 (+)", "Zoom in (+)"),
  theme: say("밝게, 어둡게 (T)", "Light or dark (T)"),
  language: say("Switch to English (L)", "한국어로 보기 (L)"),
  plot: say("누르면 그 시점으로 갑니다", "Click to go to that moment"),
};

export const PAGE = {
  otherLanguage: say("English", "한국어"),
  keys: say(
    "Space 재생 · ←→ 장면 · Shift+←→ 단계 · [ ] 속도 · + - 확대",
    "Space plays · ←→ phase · Shift+←→ step · [ ] speed · + - zoom",
  ),
  point: say("칸을 가리키면 왜 바뀌었는지 알려 줍니다.", "Point at a cell to see why it changed."),
  right: say("규칙대로", "By the rules"),
  printed: say("내 출력", "What was printed"),
  output: say("프로그램의 출력", "The program's output"),
  rule: say("규칙", "The rule"),
  answer: say("정답", "Answer"),
  mistakenAnswer: say("실수하면", "with the mistake"),
  differs: say("다른 칸", "differs"),
  toDifference: say("처음 달라지는 곳으로", "Go to the first difference"),
  noDifference: say("이 입력에서는 격자가 끝까지 같습니다.", "On this input the boards agree to the end."),
  explodes: say(
    "실수한 쪽은 끝없이 불어나서 도중에 멈췄습니다.",
    "The mistaken run grows without end, and was stopped.",
  ),
  unchanged: say("그대로입니다", "unchanged"),
};
