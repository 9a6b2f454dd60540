//! The parts of the card that need no program: made-up records, and the rules alone.

use std::rc::Rc;

use super::course::{Course, Held};
use super::flow::Flow;
use super::rows::Rows;
use super::spine::{Part, Spine, Traced};
use crate::explain::record::Record;
use crate::judge::scripted::{problem, test};
use crate::judge::{Language, Python, suite};
use crate::problem::Problem;
use crate::problem::form::Kind;
use crate::syntax::{Outline, Tree};

const CODE: &str = "\
a = read()
for move in moves:
    drift()
    for cloud in clouds:
        rain()
    if wet:
        copy()
    evaporate()
print(a)
";
/// The lines that a step runs, with `copy` and without.
const WHOLE_STEP: &[usize] = &[2, 3, 4, 5, 4, 5, 4, 6, 7, 8];
const DRY_STEP: &[usize] = &[2, 3, 4, 5, 4, 6, 8];
const RAIN: &str = "3 4  5 5 1 0 3 8 2 6 4  8 1 4 2 1 1 6 1";

fn record(outline: &Outline, lines: &[&[usize]]) -> Record {
    let log: String = lines.concat().iter().map(|line| format!("@{line}\n")).collect();
    Record::read(log.as_bytes(), outline)
}

fn with_spine(check: impl FnOnce(&Outline, &Spine)) {
    let tree = Tree::parse(CODE, Language::Python(Python::CPython)).unwrap();
    let outline = Outline::of(&tree);
    let two = record(&outline, &[&[1], DRY_STEP, WHOLE_STEP, &[2, 9]]);
    let three = record(&outline, &[&[1], WHOLE_STEP, DRY_STEP, DRY_STEP, &[2, 9]]);
    let runs = [(two, 2), (three, 3)].map(|(record, steps)| Traced { record, steps, has_true_length: true });
    check(&outline, &Spine::of(&outline, &runs, problem("rain"), false).unwrap());
}

#[test]
fn the_stops_are_a_steps_statements_in_order_and_none_inside_an_inner_loop() {
    with_spine(|outline, spine| {
        let lines: Vec<_> = spine.stops.iter().map(|&stop| outline.statements[stop].line).collect();
        assert_eq!(lines, [3, 4, 6, 7, 8]);
    });
}

#[test]
fn a_stop_that_is_passed_over_takes_the_time_of_the_next() {
    with_spine(|outline, spine| {
        let times = spine.times(&record(outline, &[&[3, 4, 6, 8], &[3, 4, 6, 7, 8], &[9]]), true);
        assert_eq!(times.steps, [[0, 1, 2, 3, 3, 4], [4, 5, 6, 7, 8, 9]]);
        assert_eq!(times.last_part, Part::Answer);
    });
}

#[test]
fn a_breakdown_is_placed_in_the_last_segment_reached() {
    with_spine(|outline, spine| {
        let part = |lines: &[usize]| spine.times(&record(outline, &[lines]), false).last_part;
        assert_eq!(
            [part(&[]), part(&[3, 4, 6, 8, 3, 4]), part(&[3, 4, 6, 8, 9])],
            [Part::Start, Part::Segment(1), Part::Answer]
        );
    });
}

#[test]
fn what_a_phase_reads_and_writes_is_found_by_playing_it() {
    let course = Rc::new(Course::of(&test("rain", RAIN)));
    let clouds = 1 + course.states[0].snapshot.layers.iter().position(|it| it.layer().key == "clouds").unwrap();
    let flow = Flow::of(problem("rain").phases, &[course]);
    let [drift, rain, ..] = &flow.writes[..] else { panic!("rain has four phases") };
    assert!(!drift.contains_key(&0) && drift[&clouds].reads.iter().eq(&[clouds]));
    assert!(rain[&0].reads.iter().eq(&[0, clouds]));
    assert!(flow.answer_reads.iter().eq(&[0]) && flow.matters(clouds));
}

#[test]
fn the_rules_go_on_from_a_board_that_is_not_the_true_one() {
    let [own, other] = [RAIN, &RAIN.replace("5 5 1", "9 0 7")].map(|input| Course::of(&test("rain", input)));
    let held = Held::new(other.states[0].bags[0].bag.clone());
    assert!(!own.agrees(&own.states[0], 0, &held));
    let strayed = own.strayed(&own.states[0], 0, &held).unwrap();
    assert_eq!(own.answer_after(&strayed).as_ref(), Some(&other.test.answer));
    assert_ne!(own.test.answer, other.test.answer);
}

fn courses(problem: &'static Problem) -> Vec<Rc<Course>> {
    let small = suite::fresh(problem, 1).take(60).filter(|test| test.work() < 600 && test.case.steps() < 40);
    small.filter(|test| test.case.has_card()).take(8).map(|test| Rc::new(Course::of(&test))).collect()
}

#[test]
fn every_simulation_has_a_card_that_follows_a_layer_which_some_phase_writes() {
    let simulations = crate::problems::ALL.iter().copied().filter(|it| !it.read_embedded(it.example).is_search());
    let followed = simulations.filter(|&problem| {
        let courses = courses(problem);
        let lead = courses[0].parts.of_form(0);
        Flow::of(problem.phases, &courses).writes.iter().any(|writes| writes.contains_key(&lead))
    });
    assert_eq!(followed.count(), 29);
}

#[test]
fn a_heading_is_in_doubt_apart_from_the_place_and_a_last_phase_may_be_a_finale() {
    let tumble = courses(problem("tumble"));
    let heading = tumble[0].setting.forms.iter().position(|form| form.kind == Kind::Heading).unwrap();
    let flow = Flow::of(problem("tumble").phases, &tumble);
    assert!(flow.writes[2].keys().eq(&[tumble[0].parts.of_form(heading)]));
    assert_eq!(flow.finale, Rows::NONE);
    assert_eq!(Flow::of(problem("seats").phases, &courses(problem("seats"))).finale, Rows::of(2));
}
