//! What the runs show about a failure that no known mistake explains.

use std::collections::HashSet;

use crate::judge::suite::Test;
use crate::judge::{Ending, Fault, Halt, Trial, Trials};
use crate::spell::mistake::Hazard;
use crate::text::Text;

/// "It fails only when …" needs this many failures with the condition, and as many passes without.
const LEAST_EVIDENCE: usize = 5;
/// Finding the first wrong step takes a run for each step before it.
const MOST_STEPS_SEARCHED: usize = 12;
/// Finding an input's hazards takes a whole simulation.
const LONGEST_INPUT: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// The rest of the answer is always right. The spell says what follows from that.
    OnlyLastNumber(&'static Text),
    /// The counterexample, cut off after this step, is the shortest that fails.
    FirstWrongStep(usize),
    OnlyWhen {
        hazard: &'static Hazard,
        failures: usize,
        passes: usize,
    },
    /// What commonly makes programs fail in this way on such an input.
    UsualCause(&'static Text),
}

impl Clue {
    /// Stands in JSON, in every language and every release.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OnlyLastNumber(_) => "only-last-number",
            Self::FirstWrongStep(_) => "first-wrong-step",
            Self::OnlyWhen { .. } => "only-when",
            Self::UsualCause(_) => "usual-cause",
        }
    }
}

pub fn gather(trials: &mut Trials, counterexample: &Trial, fault: &Fault) -> Result<Vec<Clue>, Halt> {
    let mut clues = Vec::new();
    if *fault == Fault::Wrong {
        clues.extend(only_last_number(trials));
        clues.extend(first_wrong_step(trials, &counterexample.test)?);
    }
    clues.extend(from_hazards(trials, counterexample, fault));
    Ok(clues)
}

fn only_last_number(trials: &Trials) -> Option<Clue> {
    let finished = || trials.log.iter().filter(|trial| trial.execution.ending == Ending::Success);
    let is_rest_right = |trial: &Trial| {
        trials.answer(trial).is_some_and(|answer| {
            answer.0.split_last().map(|(_, rest)| rest) == trial.test.answer.0.split_last().map(|(_, rest)| rest)
        })
    };
    let meaning = trials.spell.last_number_clue.as_ref()?;
    (finished().count() >= LEAST_EVIDENCE && finished().all(|trial| is_rest_right(trial)))
        .then_some(Clue::OnlyLastNumber(meaning))
}

fn first_wrong_step(trials: &mut Trials, test: &Test) -> Result<Option<Clue>, Halt> {
    let steps = test.case.steps();
    if steps > MOST_STEPS_SEARCHED || test.case.first_steps(1).is_none() {
        return Ok(None);
    }
    let beginnings: Vec<Test> =
        (1..steps).filter_map(|steps| Test::new(trials.spell, &*test.case.first_steps(steps)?)).collect();
    let wrong = trials.run(&beginnings, |trials, trial| trials.fault(trial).is_some())?;
    Ok(Some(Clue::FirstWrongStep(wrong.map_or(steps, |trial| trial.test.case.steps()))))
}

fn from_hazards(trials: &Trials, counterexample: &Trial, fault: &Fault) -> Vec<Clue> {
    let mut seen = HashSet::new();
    let distinct =
        trials.log.iter().filter(|trial| trial.test.input.len() < LONGEST_INPUT && seen.insert(&trial.test.input));
    let runs: Vec<_> = distinct.map(|trial| (trials.fault(trial), trial.test.case.hazards())).collect();
    let failures: Vec<_> = runs.iter().filter(|(other, _)| other.as_ref() == Some(fault)).collect();
    let overflows_stack = ["RecursionError", "StackOverflowError", "call stack size"]
        .iter()
        .any(|name| counterexample.execution.stderr.contains(name));
    let has_answered = counterexample.execution.has_crashed() && trials.is_answer_right(counterexample);

    let (mut clues, mut has_hint) = (Vec::new(), false);
    for hazard in counterexample.test.case.hazards() {
        if !failures.iter().all(|(_, hazards)| hazards.contains(&hazard)) {
            continue;
        }
        let passes = runs.iter().filter(|(fault, hazards)| fault.is_none() && !hazards.contains(&hazard)).count();
        if failures.len() >= LEAST_EVIDENCE && passes >= LEAST_EVIDENCE {
            clues.push(Clue::OnlyWhen { hazard, failures: failures.len(), passes });
        }
        let (crashes, is_slow) = (hazard.if_it_crashes.as_ref(), hazard.if_it_is_slow.as_ref());
        let hint = match fault {
            Fault::Slow => is_slow,
            Fault::OutOfMemory => is_slow.or(crashes),
            Fault::Crash { .. } => crashes.or(is_slow.filter(|_| overflows_stack)),
            Fault::Wrong | Fault::Violation(_) => None,
        };
        // The hazards come most specific first; later ones are only worth telling if the runs single them out.
        if let Some(hint) = hint.filter(|_| !has_answered && (!has_hint || (passes > 0 && !overflows_stack))) {
            clues.push(Clue::UsualCause(hint));
            has_hint = true;
        }
    }
    clues
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{Run, Scripted, crash, hang, prints, test};
    use crate::judge::{Execution, suite};

    /// The clues about `input`, once the program has met 60 fresh inputs.
    fn clues(spell: &str, input: &str, script: fn(&Run<'_>) -> Execution) -> Vec<Clue> {
        let program = Scripted::new(spell, script);
        let mut trials = program.trials();
        trials.run_all(&suite::fresh(program.spell, 1).take(60).collect::<Vec<_>>()).unwrap();
        let failure = trials.run_all(&[test(spell, input)]).unwrap().remove(0);
        let fault = trials.fault(&failure).unwrap();
        gather(&mut trials, &failure, &fault).unwrap()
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
        let once_both = |run: &Run<'_>| if run.nth == 9 { prints("-1 -1") } else { run.wrong_if(true) };
        assert!(!ids(&clues("firestorm", FIRESTORM, once_both)).contains(&"only-last-number"));
    }

    #[test]
    fn the_first_wrong_step_is_found_by_cutting_the_input() {
        assert_eq!(clues("rain", RAIN, |run| run.wrong_if(drifts_far(run)))[0], Clue::FirstWrongStep(3));
        assert_eq!(clues("rain", RAIN, |run| run.wrong_if(true)), [Clue::FirstWrongStep(1)]);
        assert_eq!(clues("tornado", "3  0 0 0  0 0 0  0 0 0", |run| run.wrong_if(true)), []);
    }

    #[test]
    fn only_when_needs_every_failure_to_have_the_condition() {
        let at_level_0 = |run: &Run<'_>| run.numbers[2 + run.case.side().pow(2)..].contains(&0);
        let program = Scripted::new("firestorm", move |run| run.wrong_if(at_level_0(run)));
        let mut trials = program.trials();
        let runs = trials.run_all(&suite::fresh(program.spell, 1).take(60).collect::<Vec<_>>()).unwrap();
        let (failing, passing): (Vec<_>, Vec<_>) = runs.iter().partition(|trial| trials.fault(trial).is_some());
        let [Clue::OnlyWhen { hazard, failures, passes }] = from_hazards(&trials, failing[0], &Fault::Wrong)[..] else {
            panic!("one clue is due");
        };
        assert_eq!((&*hazard.when.en, failures, passes), ("a level is 0", failing.len(), passing.len()));

        let once_without = |run: &Run<'_>| run.wrong_if(drifts_far(run) || run.case.steps() == 1);
        assert!(!ids(&clues("rain", RAIN, once_without)).contains(&"only-when"));
    }

    #[test]
    fn the_usual_cause_fits_the_fault() {
        let causes = |clues: Vec<Clue>| -> Vec<String> {
            let cause = |clue| if let Clue::UsualCause(text) = clue { Some(text.en[..12].to_owned()) } else { None };
            clues.into_iter().filter_map(cause).collect()
        };
        let crashes = |run: &Run<'_>| if drifts_far(run) { crash("IndexError") } else { run.right() };
        assert_eq!(causes(clues("rain", RAIN, crashes)), ["s can exceed"]);
        let hangs = |run: &Run<'_>| if drifts_far(run) { hang() } else { run.right() };
        assert_eq!(causes(clues("rain", RAIN, hangs)), [""; 0]);
        let after_answering = |run: &Run<'_>| {
            if drifts_far(run) { Execution { stdout: run.right().stdout, ..crash("EOFError") } } else { run.right() }
        };
        assert_eq!(causes(clues("rain", RAIN, after_answering)), [""; 0]);
    }
}
