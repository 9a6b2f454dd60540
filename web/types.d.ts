// What Rust writes into a page, and what a spell's painter offers.

export type Lang = "ko" | "en";
export type Words = Record<Lang, string>;

export interface PageData {
  lang: Lang;
  title: Words;
  number: number;
  subject: string;
  side: number;
  steps: number;
  phases: { id: string; name: Words; rule: Words }[];
  /** The right rules, then the mistaken ones if there are any. */
  films: FilmData[];
  mistakes: { id: string; behaviour: Words; rule: Words }[];
  opening: { step: number; phase: string } | null;
  findings: Findings | null;
  /** The board that a program printed at the opening frame. */
  printed: string[] | null;
}

/** The line of `judge --json`, with every sentence in both languages. */
export interface Findings {
  verdict: string;
  counterexample: { input: string; expected: string; actual: string };
  message: string;
  clues: { id: string; text: Words }[];
  notes: Words[];
}

export interface FilmData {
  frames: number;
  firstStep: number;
  totals: Words[];
  kinds: { key: string; width: number; sumsToBoard: boolean }[];
  commands: string[];
  shuffles: number[][];
  large: string[];
  structure: string;
  values: string;
  answer: string | null;
  explodes: boolean;
}

/** Cells are indices, row by row. */
export interface Frame {
  step: number;
  phase: string;
  isPartial: boolean;
  command: string;
  totals: number[];
  board: Float64Array;
  /** For each kind, its marks: a cell, then its details. */
  marks: Record<string, number[][]>;
  /** Where each cell of the frame before went. */
  shuffle: number[] | null;
}

export interface Shot {
  side: number;
  frame: Frame;
  before: Frame;
  /** From 0 to 1, as `before` turns into `frame`. */
  progress: number;
  /** A value as a share of the largest on the board, from 0 to 1. */
  depth(value: number): number;
  /** A value with all its digits. */
  exact(value: number): string;
}

type Pen = import("./pen.js").Pen;

export interface Painter {
  /** Cells of room around the board. */
  margin?: number;
  draw(pen: Pen, shot: Shot): void;
  /** Why a cell is as it is after this phase. */
  explain(shot: Shot, cell: number): Words;
  /** Each entry draws its sample on cell 0. */
  legend: { name: Words; draw(pen: Pen): void }[];
}

declare global {
  interface Window {
    /** For scripts and tests. */
    sangeo: {
      frames: number;
      seek(index: number): void;
      current(): { step: number; phase: string; isPartial: boolean; boards: string[][] };
    };
  }
}
