//! What no built-in problem has yet: letters, walls, stacks, a line of values, no step at all, and words for an answer.

use std::ops::ControlFlow;

use super::*;
use crate::grid::Grid;
use crate::judge::{AnswerPlaces, Output};
use crate::problem::frame::Frame;
use crate::problem::layer::{Code, Role, Tone};
use crate::problem::snapshot::{Snapshot, fingerprint};
use crate::problem::spec::{Style, show, word};
use crate::problem::{Case, Item};

static LETTERS: [Code; 1] = [Code::new(1, Text::new("", ""), Tone::Solid).written('#')];

state! {
    struct Yard {
        floor: Grid<i64> = Layer::new("floor", Text::new("", "")).coded(&LETTERS),
        walls: Vec<(Cell, [i64; 1])> = Layer::pieces("walls", Text::new("", ""), '|').detailed(&["side"], None),
        crates: Vec<(Cell, [i64; 4])> = Layer::new("crates", Text::new("", "")).detailed(&["a", "b", "c", "d"], None).in_role(Role::Kept),
        said: Vec<i64> = Layer::new("said", Text::new("", "")),
    }
}

impl Simulation for Yard {
    type Rules = ();
    const RIGHT: () = ();
    const STEPS: Option<&'static str> = Some("K");

    fn start(input: &Input, (): &()) -> Self {
        let floor = input.grid("floor").map(|letter| i64::from(letter == word("#")));
        Self { floor, walls: vec![(Cell::new(0, 0), [2])], crates: Vec::new(), said: Vec::new() }
    }

    fn total(&self, (): &()) -> i64 {
        self.crates.len() as i64
    }

    fn answer(&self, (): &()) -> Answer {
        Answer(self.said.iter().map(|&said| Item::read(&show(said))).collect())
    }
}

static STACK: Phase = Phase { id: "stack", name: Text::new("", ""), rule: Text::new("", "") };

impl Declaration for Yard {
    fn spec() -> &'static Spec {
        Box::leak(Box::new(Spec::parse("K=0..3\ngrid 1 2 floor='#'|. packed\nrow K up|down").unwrap()))
    }

    fn parts() -> &'static Parts<Self> {
        static TOTAL: Layer = Layer::new("total", Text::new("", ""));
        static PARTS: Parts<Yard> = Parts {
            total: &TOTAL,
            phases: &[(&STACK, |yard, turn| {
                yard.crates.push((Cell::new(0, 1), [1, 2, 3, turn.step as i64]));
                yard.said.push(turn.command[0]);
                Next::Phase
            })],
            notes: &[],
            hazards: &[],
            mistakes: &[],
        };
        &PARTS
    }
}

fn yard(steps: i64) -> Declared<Yard> {
    Declared::new(Yard::spec().draw(&mut Dice::new(1), Style::Uniform, &[("K", steps)]))
}

#[test]
fn an_answer_may_be_no_line_or_many_words() {
    for steps in [0, 3] {
        let (case, answer) = (yard(steps), yard(steps).answer());
        assert_eq!((case.steps(), answer.0.len()), (steps as usize, steps as usize));
        let said = case.to_string().lines().nth(2).map_or(String::new(), |line| line.replace(' ', "\n") + "\n");
        assert_eq!(answer.to_string(), said);
        let read = |printed: &str| AnswerPlaces::default().answer(&Output::read(printed, &answer));
        assert_eq!(read(&said), Some(answer.clone()));
        assert_ne!(read(&format!("{said}left\n")), Some(answer.clone()));
    }
}

#[test]
fn every_kind_of_layer_is_rebuilt() {
    let (case, mut snapshots) = (yard(2), Vec::new());
    let _ = case.play(&mut |frame: Frame<'_>| {
        snapshots.push(Snapshot::of(frame));
        ControlFlow::Continue(())
    });
    let again = crate::problem::Resume::play_phase(&case, &snapshots[1], 2, &STACK).unwrap();
    assert_eq!(fingerprint(&again.layers), fingerprint(&snapshots[2].layers));
    assert_ne!(fingerprint(&again.layers), fingerprint(&snapshots[1].layers));
}
