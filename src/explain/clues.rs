//! What the runs show about a failure that no known mistake explains.
//!
//! A claim about all inputs is told only once fresh inputs, aimed at it, have failed to refute it.

use std::collections::HashSet;

use super::causes::Cause;
use crate::judge::suite::{self, Test};
use crate::judge::{Budget, Ending, Fault, Halt, Pace, Search, Trial, Trials};
use crate::problem::Answer;
use crate::problem::mistake::Hazard;
use crate::problem::shape::Dice;
use crate::text::Text;

const LEAST_FAILURES: usize = 5;
const LEAST_PASSES: usize = 30;
/// So many inputs of each kind are put against a claim, out of at most so many that are drawn.
const CHALLENGES: usize = 200;
const SLOW_CHALLENGES: usize = 30;
const DRAWS: usize = 2000;
/// In cells × steps. A long run shows what short ones hide.
const CHALLENGE_WORK: usize = 100_000;
const SEED: u64 = 0xc1ce;
/// Finding the first wrong step takes a run for each step before it.
const MOST_STEPS_SEARCHED: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// The rest of the answer was right on so many inputs, and wrong on none.
    OnlyLastNumber {
        seen: &'static Text,
        inputs: usize,
    },
    /// The counterexample, cut off after this step, is the shortest that fails.
    FirstWrongStep(usize),
    OnlyWhen {
        hazard: &'static Hazard,
        failures: usize,
        passes: usize,
    },
    UsualCause {
        cause: Cause,
        line: usize,
    },
}

impl Clue {
    /// Stands in JSON, in every language and every release.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OnlyLastNumber { .. } => "only-last-number",
            Self::FirstWrongStep(_) => "first-wrong-step",
            Self::OnlyWhen { .. } => "only-when",
            Self::UsualCause { .. } => "usual-cause",
        }
    }
}

pub fn gather(trials: &mut Trials, built_in: &[Test], failure: &Trial, fault: &Fault) -> Result<Vec<Clue>, Halt> {
    let mut clues = Vec::new();
    if *fault == Fault::Wrong {
        clues.extend(only_last_number(trials, built_in, &failure.test)?);
        clues.extend(first_wrong_step(trials, &failure.test)?);
    }
    for hazard in failure.test.case.hazards() {
        clues.extend(only_when(trials, built_in, &failure.test, hazard)?);
    }
    Ok(clues)
}

pub fn has_more_wrong_than_its_last_number(trials: &Trials, trial: &Trial) -> bool {
    let rest = |answer: &Answer| answer.0.split_last().map(|(_, rest)| rest.to_vec());
    trial.execution.ending == Ending::Success
        && trials.answer(trial).map(|answer| rest(&answer)) != Some(rest(&trial.test.answer))
}

fn only_last_number(trials: &mut Trials, built_in: &[Test], failing: &Test) -> Result<Option<Clue>, Halt> {
    let Some(seen) = &trials.problem.last_number_clue else { return Ok(None) };
    let stands = withstands(trials, built_in, failing, |_| true, has_more_wrong_than_its_last_number)?;
    let inputs = distinct(trials, |trial| trial.execution.ending == Ending::Success);
    Ok((stands && inputs >= LEAST_PASSES).then_some(Clue::OnlyLastNumber { seen, inputs }))
}

fn only_when(
    trials: &mut Trials,
    built_in: &[Test],
    failing: &Test,
    hazard: &'static Hazard,
) -> Result<Option<Clue>, Halt> {
    let fails = |trials: &Trials, trial: &Trial| trials.fault(trial).is_some();
    let lacks_it = |test: &Test| !test.case.hazards().contains(&hazard);
    let stands = distinct(trials, |trial| fails(trials, trial)) >= LEAST_FAILURES
        && withstands(trials, built_in, failing, lacks_it, |trials, it| fails(trials, it) && lacks_it(&it.test))?;
    if !stands {
        return Ok(None);
    }
    let failures = distinct(trials, |trial| fails(trials, trial));
    let passes = distinct(trials, |trial| trial.test.work() <= CHALLENGE_WORK && lacks_it(&trial.test));
    Ok((passes >= LEAST_PASSES).then_some(Clue::OnlyWhen { hazard, failures, passes }))
}

/// Whether no run so far refutes a claim, nor any on inputs near the failing one, built-in ones and fresh ones.
fn withstands(
    trials: &mut Trials,
    built_in: &[Test],
    failing: &Test,
    is_telling: impl Fn(&Test) -> bool,
    refutes: impl Fn(&Trials, &Trial) -> bool,
) -> Result<bool, Halt> {
    if trials.log.iter().any(|trial| refutes(trials, trial)) {
        return Ok(false);
    }
    let (problem, mut dice) = (trials.problem, Dice::new(SEED));
    let is_quick = trials.profile().pace == Pace::Quick;
    let (each, of_ours) = if is_quick { (CHALLENGES, usize::MAX) } else { (SLOW_CHALLENGES, SLOW_CHALLENGES) };
    let draws = if failing.is_large { 0 } else { DRAWS };
    let near = (0..draws).filter_map(|_| failing.tweaked(problem, &mut dice));
    let kinds: [(Box<dyn Iterator<Item = Test>>, _); 3] = [
        (Box::new(near), each),
        (Box::new(built_in.iter().rev().cloned()), of_ours),
        (Box::new(suite::fresh(problem, SEED).take(DRAWS)), each),
    ];
    for (kind, most) in kinds {
        let mut tried: HashSet<_> = trials.log.iter().map(|trial| trial.test.input.clone()).collect();
        let is_new =
            |test: &Test| test.work() <= CHALLENGE_WORK && tried.insert(test.input.clone()) && is_telling(test);
        let (tests, mut budget): (Vec<_>, _) =
            (kind.filter(is_new).take(most).collect(), Budget::new(Search::Diagnosis, usize::MAX));
        if trials.search(&tests, &mut budget, &refutes)?.is_some() || budget.is_spent() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How many different inputs have had such a run.
fn distinct(trials: &Trials, is_counted: impl Fn(&Trial) -> bool) -> usize {
    trials.log.iter().filter(|trial| is_counted(trial)).map(|trial| &trial.test.input).collect::<HashSet<_>>().len()
}

fn first_wrong_step(trials: &mut Trials, test: &Test) -> Result<Option<Clue>, Halt> {
    let steps = test.case.steps();
    if steps > MOST_STEPS_SEARCHED || test.case.first_steps(1).is_none() {
        return Ok(None);
    }
    let beginnings: Vec<Test> =
        (1..steps).filter_map(|steps| Test::new(trials.problem, &*test.case.first_steps(steps)?)).collect();
    let wrong = trials.run(&beginnings, |trials, trial| trials.fault(trial).is_some())?;
    Ok(Some(Clue::FirstWrongStep(wrong.map_or(steps, |trial| trial.test.case.steps()))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{Run, Scripted, prints, test};
    use crate::judge::{Execution, suite};

    /// The clues about `input`, once the program has met 60 fresh inputs.
    fn clues(problem: &str, input: &str, script: fn(&Run<'_>) -> Execution) -> Vec<Clue> {
        let program = Scripted::new(problem, script);
        let mut trials = program.trials();
        trials.run_all(&suite::fresh(program.problem, 1).take(60).collect::<Vec<_>>()).unwrap();
        let failure = trials.run_all(&[test(problem, input)]).unwrap().remove(0);
        let fault = trials.fault(&failure).unwrap();
        gather(&mut trials, &suite::built_in(program.problem), &failure, &fault).unwrap()
    }

    fn ids(clues: &[Clue]) -> Vec<&str> {
        clues.iter().map(Clue::id).collect()
    }

    const FIRESTORM: &str = "2 1  5 5 5 5  5 5 5 5  5 5 5 5  5 5 5 5  0";
    const RAIN: &str = "2 4  0 0 0 0  1 1  1 1  1 3  1 1";

    fn drifts_far(run: &Run<'_>) -> bool {
        let side = run.case.side();
        run.numbers[2 + side * side..].chunks(2).any(|command| command[1] as usize > side)
    }

    #[test]
    fn only_the_last_number_needs_the_rest_right_on_every_input() {
        assert_eq!(ids(&clues("firestorm", FIRESTORM, |run| run.wrong_if(true)))[0], "only-last-number");
        let once_both = |run: &Run<'_>| if run.nth == 300 { prints("-1 -1") } else { run.wrong_if(true) };
        assert!(!ids(&clues("firestorm", FIRESTORM, once_both)).contains(&"only-last-number"));
    }

    #[test]
    fn the_first_wrong_step_is_found_by_cutting_the_input() {
        assert_eq!(clues("rain", RAIN, |run| run.wrong_if(drifts_far(run)))[0], Clue::FirstWrongStep(3));
        assert_eq!(clues("rain", RAIN, |run| run.wrong_if(true)), [Clue::FirstWrongStep(1)]);
        assert_eq!(clues("tornado", "3  0 0 0  0 0 0  0 0 0", |run| run.wrong_if(true)), []);
    }

    #[test]
    fn only_when_must_withstand_inputs_without_the_condition() {
        let found = clues("rain", RAIN, |run| run.wrong_if(drifts_far(run)));
        let Clue::OnlyWhen { hazard, passes, .. } = found[1] else { panic!("{found:?}") };
        assert!(hazard.en == "s > N" && passes > 100, "{found:?}");

        let later_without = |run: &Run<'_>| run.wrong_if(drifts_far(run) || run.nth == 130);
        assert!(!ids(&clues("rain", RAIN, later_without)).contains(&"only-when"));
    }
}
