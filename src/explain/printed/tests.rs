//! Counterexamples are tiny and mostly 0 and 1, which is where boards look most like flags.

use std::ops::ControlFlow;

use super::compare;
use crate::grid::Grid;
use crate::judge::suite::{self, Test};
use crate::spell::Spell;
use crate::spell::frame::{Frame, within_budget};
use crate::spell::mistake::Variant;
use crate::spells;

/// The boards of each frame: the true one first, then a mask for each kind of mark.
type Film = Vec<(usize, Vec<Grid<i128>>)>;

fn film(test: &Test, model: &[Variant]) -> Film {
    let mut film = Vec::new();
    let mut record = |frame: Frame<'_>| {
        let masks = frame
            .marks()
            .into_iter()
            .map(|marks| Grid::from_fn(test.case.side(), |cell| marks.cells.contains(&cell).into()));
        film.extend(
            (!frame.is_partial).then(|| (frame.step, [frame.scene.board()].into_iter().chain(masks).collect())),
        );
        ControlFlow::Continue(())
    };
    let _ = test.case.play_as(model, &mut within_budget(&mut record));
    film
}

fn once_a_step(film: &Film) -> Film {
    film.chunk_by(|a, b| a.0 == b.0).skip(1).map(|step| step[step.len() - 1].clone()).collect()
}

fn log(film: &Film, label: &str, boards_a_frame: usize) -> String {
    let rows = |board: &Grid<i128>| format!("{:?}\n", board.values().chunks(board.side()).collect::<Vec<_>>());
    film.iter()
        .flat_map(|(_, boards)| [label.to_owned()].into_iter().chain(boards.iter().take(boards_a_frame).map(rows)))
        .collect()
}

fn counterexamples(spell: &'static Spell) -> Vec<(Variant, Test)> {
    let tests = suite::built_in(spell);
    let variants = (spell.mistakes)().into_iter().flat_map(|mistake| mistake.variants().take(1));
    let shrunk = |variant: Variant| {
        let fails = |test: &Test| test.case.answer_as(&[variant]).is_some_and(|answer| answer != test.answer);
        let smaller = |test: &Test| {
            test.case
                .smaller()
                .filter_map(|case| Test::new(spell, &*case))
                .find(|next| next.size() < test.size() && fails(next))
        };
        (variant, std::iter::successors(tests.iter().find(|test| fails(test)).cloned(), smaller).last().unwrap())
    };
    variants.map(shrunk).collect()
}

#[test]
fn on_counterexamples_wrong_boards_are_found_and_right_ones_pass() {
    let mut complaints = Vec::new();
    for (spell, (variant, test)) in
        spells::ALL.iter().flat_map(|spell| std::iter::repeat(spell).zip(counterexamples(spell)))
    {
        let (right, wrong) = (film(&test, &[]), film(&test, &[variant]));
        let is_foreign = |(_, boards): &(usize, Vec<Grid<i128>>)| right.iter().all(|(_, known)| known[0] != boards[0]);
        for label in ["", "step\n"] {
            let mut expect = |is_wrong: bool, log: String| {
                if compare(spell, &*test.case, std::slice::from_ref(&log)).difference.is_some() != is_wrong {
                    complaints.push(format!("{} wrong: {is_wrong}\n{}{log}", variant.mistake.id, test.input));
                }
            };
            for wrong in [once_a_step(&wrong), wrong.clone()].iter().filter(|wrong| wrong.iter().any(is_foreign)) {
                expect(true, log(wrong, label, 1));
            }
            for right in [&once_a_step(&right), &right] {
                expect(false, log(right, label, 1));
                expect(false, log(right, label, usize::MAX));
            }
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}
