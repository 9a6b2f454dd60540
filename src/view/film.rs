//! Records a run as the changes from each frame to the next, small enough for a quarter of a million.
//!
//! A frame is: its step, phase and command; its totals; a shuffle of the cells, from a table; the
//! cells that changed besides; and its marks. A change is written as how far it is from the same
//! change of the same phase one step earlier, which is usually little.

use std::ops::{ControlFlow, RangeInclusive};

use serde_json::{Value, json};

use super::reel::{Reel, Table, zigzag};
use super::{both, spaced};
use crate::follow::{Change, Follower};
use crate::frame::{Frame, Marks, Total, within_budget};
use crate::grid::Grid;
use crate::mistake::Reading;
use crate::spell::{Case, Spell};
use crate::text::{Text, text};

/// Every contest input is far below each of these.
const MOST_FRAMES: usize = 500_000;
const MOST_CELLS_SCANNED: usize = 50_000_000;
const MOST_BYTES: usize = 40 << 20;

struct Recorder<'a> {
    spell: &'a Spell,
    side: usize,
    reel: Reel,
    follower: Follower,
    commands: Table<String>,
    shuffles: Table<Vec<u32>>,
    frames: usize,
    cells_scanned: usize,
    // What the next frame is written against.
    step: usize,
    totals: Vec<(&'static Total, i64)>,
    marks: Vec<Marks>,
    first_changed: i64,
    /// For each phase.
    gains: Vec<Vec<i64>>,
}

pub fn record(spell: &Spell, case: &dyn Case, model: &[Reading], steps: &RangeInclusive<usize>) -> Result<Value, Text> {
    let mut recorder = Recorder::new(spell, case.side());
    let (mut is_too_large, mut is_cut) = (false, false);
    let played = case.play_as(
        model,
        &mut within_budget(|frame| {
            is_cut = frame.step > *steps.end();
            // The step before is needed to show what the first one changes.
            if !is_cut && frame.step + 1 >= *steps.start() {
                recorder.record(frame);
                is_too_large = recorder.frames > MOST_FRAMES
                    || recorder.cells_scanned > MOST_CELLS_SCANNED
                    || recorder.reel.bytes() > MOST_BYTES;
            }
            if is_cut || is_too_large { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }),
    );
    if is_too_large {
        let (from, to) = (*steps.start(), (steps.start() + recorder.step.saturating_sub(*steps.start()) / 2).max(1));
        return Err(text!(
            "한 페이지에 담기에는 너무 큽니다 (칸 수 × 장면 수 5천만까지). --steps {from}..{to}처럼 범위를 줄여 주세요",
            "this is too much for one page, which holds 50 million cells × frames; pick a range, such as --steps {from}..{to}"
        ));
    }
    let mut film = recorder.finish();
    film["firstStep"] = json!(steps.start());
    film["explodes"] = json!(played.is_break() && !is_cut);
    film["answer"] = json!(played.continue_value().as_ref().map(spaced));
    Ok(film)
}

impl<'a> Recorder<'a> {
    fn new(spell: &'a Spell, side: usize) -> Self {
        let (reel, commands, shuffles, totals, marks) = Default::default();
        let (follower, gains) = (Follower::new(side), vec![Vec::new(); spell.phases.len() + 1]);
        Self {
            spell,
            side,
            reel,
            follower,
            commands,
            shuffles,
            frames: 0,
            cells_scanned: 0,
            step: 0,
            totals,
            marks,
            first_changed: 0,
            gains,
        }
    }

    fn record(&mut self, frame: Frame<'_>) {
        let phase = self.spell.phases.iter().position(|&phase| phase == frame.phase).map_or(0, |at| at + 1);
        let header =
            [frame.step - self.step, 2 * phase + usize::from(frame.is_partial), self.commands.place(frame.command())];
        header.into_iter().for_each(|count| self.reel.structure.count(count));
        (self.step, self.frames) = (frame.step, self.frames + 1);

        let totals: Vec<_> =
            frame.scene.totals().into_iter().map(|(total, value)| (total, self.reel.code(value))).collect();
        for (at, &(_, code)) in totals.iter().enumerate() {
            self.reel.structure.signed(code - self.totals.get(at).map_or(0, |&(_, old)| old));
        }
        self.totals = totals;

        let marks = frame.marks();
        self.shuffle(frame);
        // Where the board is only a sum over the marks, the page adds it up.
        let changes =
            if marks.iter().any(|marks| marks.kind.sums_to_board) { Vec::new() } else { self.follower.follow(frame) };
        self.cells_scanned += frame.scene.touched().map_or(self.side * self.side, |touched| touched.len());
        self.changes(&changes, phase);
        for (at, new) in marks.iter().enumerate() {
            self.reel.marks(self.marks.get(at).unwrap_or(&Marks::none(new.kind)), new, self.side);
        }
        self.marks = marks;
    }

    fn shuffle(&mut self, frame: Frame<'_>) {
        let Some(destinations) = frame.scene.shuffle(frame.phase) else { return self.reel.structure.count(0) };
        let mut moved = Grid::filled(self.side, 0);
        destinations.cells().for_each(|cell| moved[destinations[cell]] = self.follower.board[cell]);
        self.follower.board = moved;
        let indices = destinations.values().iter().map(|cell| cell.index(self.side) as u32).collect();
        self.reel.structure.count(1 + self.shuffles.place(indices));
    }

    fn changes(&mut self, changes: &[Change], phase: usize) {
        self.reel.structure.count(changes.len());
        let (gains, mut previous) = (&mut self.gains[phase], self.first_changed);
        gains.resize(gains.len().max(changes.len()), 0);
        for (change, last_gain) in changes.iter().zip(gains) {
            let index = change.cell.index(self.side) as i64;
            self.reel.structure.signed(index - std::mem::replace(&mut previous, index));
            if change.new == 0 {
                self.reel.values.count(0);
            } else {
                let gain = self.reel.code(change.new) - self.reel.code(change.old);
                self.reel.values.count(1 + zigzag(gain - std::mem::replace(last_gain, gain)));
            }
        }
        self.first_changed = changes.first().map_or(self.first_changed, |first| first.cell.index(self.side) as i64);
    }

    fn finish(self) -> Value {
        let kinds = self.marks.iter().map(|Marks { kind, .. }| json!({"key": kind.key, "width": 1 + kind.details.len(), "sumsToBoard": kind.sums_to_board}));
        let (structure, values) = (self.reel.structure.packed(), self.reel.values.packed());
        json!({
            "frames": self.frames,
            "totals": self.totals.iter().map(|(total, _)| both(&total.name)).collect::<Vec<_>>(),
            "kinds": kinds.collect::<Vec<_>>(),
            "commands": self.commands.entries,
            "shuffles": self.shuffles.entries,
            "large": self.reel.large.entries.iter().map(i128::to_string).collect::<Vec<_>>(),
            "structure": structure,
            "values": values,
        })
    }
}
