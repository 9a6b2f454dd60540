//! Finds out which problem a program is for, by what it answers to tiny inputs of each.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use super::exam::{Format, Sitting};
use crate::judge::suite::{self, Test};
use crate::judge::{BuildError, Builder, Ending, Form, Halt, Limits, Program, Purpose, Python, Source, Trials};
use crate::problem::{Answer, Item, Problem};
use crate::problems;

/// For each problem, the smallest so many of so many drawn.
const TRIED: usize = 16;
const DRAWN: usize = 150;
/// Another problem's input may set a program running away.
const PATIENCE: Duration = Duration::from_millis(700);
/// So many runs that break down before any answer fits, and the problem is given up.
const MOST_BREAKDOWNS: usize = 4;
/// One or two answers can fit by chance.
const CONVINCING: usize = 3;

pub struct Recognition {
    pub problem: &'static Problem,
    pub tried: usize,
    /// The answers that are right, or else those that one known mistake gives.
    pub fitting: usize,
    pub is_mistaken: bool,
}

/// `None` unless one problem fits far better than any other.
pub fn recognise(
    source: &Source,
    python: Option<Python>,
    builder: &dyn Builder,
) -> Result<Option<Recognition>, BuildError> {
    let program: Rc<dyn Program> = builder.build(source, Purpose { python, form: Form::Plain })?.into();
    for has_count in [false, true] {
        let seated = Sitting::alone(Format { has_count, has_labels: true }).seat(&program);
        let mut fits = problems::ALL.iter().map(|problem| fit(problem, &seated)).collect::<Result<Vec<_>, _>>()?;
        fits.sort_by_key(|fit| fit.fitting);
        let best = fits.pop().expect("there are problems");
        if best.fitting >= CONVINCING && fits.iter().all(|other| 2 * other.fitting < best.fitting) {
            return Ok(Some(best));
        }
    }
    Ok(None)
}

fn fit(problem: &'static Problem, program: &dyn Program) -> Result<Recognition, Halt> {
    let limits = Limits { cpu: PATIENCE, ..program.profile().limits(problem.allowance) };
    let (mut trials, tests) = (Trials::new(problem, program, limits).warmed(), telling_tests(problem));
    trials.run(&tests, |trials, _| {
        let count = |is: fn(Ending) -> bool| trials.log.iter().filter(|trial| is(trial.execution.ending)).count();
        let is_ever_right = trials.log.iter().any(|trial| trials.is_answer_right(trial));
        !is_ever_right && count(|it| it != Ending::Success) + count(|it| it == Ending::Timeout) >= MOST_BREAKDOWNS
    })?;
    let answers: Vec<_> = trials.log.iter().filter_map(|trial| Some((&trial.test, trials.answer(trial)?))).collect();
    let fitting = |fits: &dyn Fn(&Test, &Answer) -> bool| {
        let fitting = answers.iter().filter(|(test, answer)| fits(test, answer));
        fitting.filter_map(|(_, answer)| gist(answer)).collect::<HashSet<_>>().len()
    };
    let right = fitting(&|test, answer| gist(&test.answer) == gist(answer));
    let variants = (problem.mistakes)().into_iter().flat_map(|mistake| mistake.variants());
    let mistaken =
        variants.map(|variant| fitting(&|test, answer| test.case.answer_as(&[variant]).as_ref() == Some(answer)));
    let fitting = mistaken.fold(right, usize::max);
    Ok(Recognition { problem, tried: trials.log.len(), fitting, is_mistaken: fitting > right })
}

/// Its greatest item, unless that is 0. A wrong program often gets that much of an answer right.
fn gist(answer: &Answer) -> Option<&Item> {
    answer.0.iter().max().filter(|&item| *item != Item::Number(0))
}

/// Small ones, which a wrong program most often gets right. No two have the same answer, and none has 0.
fn telling_tests(problem: &Problem) -> Vec<Test> {
    let mut tests: Vec<_> = suite::fresh(problem, 0).take(DRAWN).collect();
    tests.sort_by_cached_key(Test::work);
    let mut seen = HashSet::from([None]);
    tests.into_iter().filter(|test| seen.insert(gist(&test.answer).cloned())).take(TRIED).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{Scripted, hang, prints};

    fn recognised(program: &Scripted) -> Option<(&'static str, bool)> {
        let found = recognise(&Source::Command(Vec::new()), None, program).ok().unwrap();
        found.map(|found| (found.problem.name, found.is_mistaken))
    }

    #[test]
    fn a_program_is_known_by_its_answers_even_if_many_are_wrong() {
        for problem in problems::ALL {
            let slipping = Scripted::new(problem.name, |run| run.wrong_if(run.nth % 2 == 0));
            assert_eq!(recognised(&slipping), Some((problem.name, false)));
        }
        let mistaken = Scripted::new("rain", |run| run.with_mistakes(&["diagonals-wrap"]));
        assert_eq!(recognised(&mistaken), Some(("rain", true)));
    }

    #[test]
    fn a_constant_an_echo_or_a_hang_settles_nothing() {
        assert_eq!(recognised(&Scripted::new("rain", |_| prints(8))), None);
        assert_eq!(recognised(&Scripted::new("rain", |run| prints(run.numbers[0]))), None);
        assert_eq!(recognised(&Scripted::new("rain", |_| hang())), None);
    }
}
