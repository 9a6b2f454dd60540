//! The form that Samsung's exam asks for: a count of cases first, and `#1` before each answer.
//!
//! A program in that form is wrapped, so that all else can go on giving it one case and reading one answer.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use crate::judge::suite::{self, Test};
use crate::judge::{
    AnswerPlaces, BuildError, Builder, Ending, Execution, Halt, Job, Limits, Output, Profile, Program, Purpose, Source,
    Take,
};
use crate::problem::Problem;

/// A program that is given the wrong form may run away.
const PATIENCE: Duration = Duration::from_secs(1);
/// In cells × steps.
const PROBE_WORK: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Format {
    pub has_count: bool,
    pub has_labels: bool,
}

/// How a case is put to a program: in which form, and among which other cases.
#[derive(Clone, Default)]
pub struct Sitting {
    pub format: Format,
    pub before: Vec<Test>,
    pub after: Vec<Test>,
}

impl Format {
    /// Finds out by trying. It must hold for a wrong program too, so right answers are not the only sign.
    pub fn of(program: &dyn Program, problem: &Problem, limits: Limits) -> Result<Self, Halt> {
        let example = Test::read(problem, problem.example).expect("the example is tested");
        let other =
            suite::fresh(problem, 0).find(|test| test.work() <= PROBE_WORK.max(example.work()) && !test.is_large);
        Self::by_probes(program, &[example, other.expect("there is no end to them")], limits)
    }

    pub fn by_probes(program: &dyn Program, probes: &[Test; 2], limits: Limits) -> Result<Self, Halt> {
        let limits = Limits { cpu: limits.cpu.min(PATIENCE), ..limits };
        let run = |inputs: &[String]| {
            program
                .warm()
                .unwrap_or(program)
                .run_all(&inputs.iter().map(|it| Job::plain(it)).collect::<Vec<_>>(), limits)
        };
        let read = |(run, test): (&Execution, &Test)| Output::read(&run.stdout, &test.answer);
        let answer = |pair| AnswerPlaces::default().answer(&read(pair));
        let right = |runs: &[Execution]| {
            let is_right = |&(run, test): &(&Execution, &Test)| {
                AnswerPlaces::default().answer(&read((run, test))).as_ref() == Some(&test.answer)
            };
            runs.iter().zip(probes).filter(is_right).count()
        };
        let is_bare = |pair| answer(pair).is_some() && !read(pair).has_extras();
        let is_silent = |run: &Execution| run.ending == Ending::Success && run.stdout.trim().is_empty();

        let plain = run(&probes.each_ref().map(|test| test.input.to_string()))?;
        if plain.iter().zip(probes).all(is_bare) {
            return Ok(Self::default());
        }
        let counted = run(&[(1, 0), (1, 1), (0, 0)].map(|(count, nth)| format!("{count}\n{}", probes[nth].input)))?;
        let heeds_count = is_silent(&counted[2]) && !is_silent(&counted[0]);
        let has_count = right(&counted) > right(&plain) || (right(&plain) == 0 && heeds_count);
        let runs = if has_count { &counted[..2] } else { &plain[..] };
        let is_labelled = |(run, test): (&Execution, &Test)| {
            without_label(&run.stdout)
                .is_some_and(|_| run.stdout.split_whitespace().nth_back(test.answer.0.len()) == Some("#1"))
        };
        Ok(Self { has_count, has_labels: runs.iter().zip(probes).any(is_labelled) })
    }

    pub fn input<'a>(self, cases: impl IntoIterator<Item = &'a str>) -> String {
        let cases: Vec<_> = cases.into_iter().collect();
        if self.has_count { format!("{}\n{}", cases.len(), cases.concat()) } else { cases.concat() }
    }

    /// What a right program prints for these cases, of which the first is number `first`.
    pub fn output<'a>(self, first: usize, cases: impl IntoIterator<Item = &'a Test>) -> String {
        let labelled = |(number, case): (usize, &Test)| {
            format!("#{number}{}\n", case.answer.0.iter().map(|value| format!(" {value}")).collect::<String>())
        };
        let each = |(number, case)| if self.has_labels { labelled((number, case)) } else { case.expected() };
        (first..).zip(cases).map(each).collect()
    }
}

fn without_label(stdout: &str) -> Option<String> {
    let is_label = |&at: &usize| stdout[at + 2..].starts_with(char::is_whitespace);
    let at = stdout.rmatch_indices("#1").map(|(at, _)| at).find(is_label)?;
    Some([&stdout[..at], &stdout[at + 2..]].concat())
}

impl Sitting {
    pub fn alone(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    /// As the program reads it.
    pub fn input(&self, case: &str) -> String {
        let (before, after) = (self.before.iter().map(|test| &*test.input), self.after.iter().map(|test| &*test.input));
        self.format.input(before.chain([case]).chain(after))
    }

    /// As the program should print it.
    pub fn expected(&self, case: &Test) -> String {
        self.format.output(1, self.before.iter().chain([case]).chain(&self.after))
    }

    /// What was printed for the case itself. It is nothing if another case, or a label, is wrong.
    fn own_output(&self, stdout: String) -> String {
        let (format, number) = (self.format, self.before.len() + 1);
        if self.before.is_empty() && self.after.is_empty() {
            return without_label(&stdout).filter(|_| format.has_labels).unwrap_or(stdout);
        }
        let label = if format.has_labels { format!("#{number}") } else { String::new() };
        let (before, after) = (format.output(1, &self.before) + &label, format.output(number + 1, &self.after));
        let [printed, before, after]: [Vec<_>; 3] =
            [&stdout, &before, &after].map(|it| it.split_whitespace().collect());
        let own = printed.strip_prefix(&before[..]).and_then(|rest| rest.strip_suffix(&after[..]));
        own.unwrap_or_default().join("\n")
    }

    pub fn seat(&self, program: &Rc<dyn Program>) -> Seated {
        Seated::new(program.clone(), self.clone(), false, false)
    }
}

/// A program, or its checked or warm form, in a sitting.
pub struct Seated {
    plain: Rc<dyn Program>,
    sitting: Sitting,
    is_checked: bool,
    is_warm: bool,
    checked: OnceCell<Box<Self>>,
    warm: OnceCell<Box<Self>>,
}

impl Seated {
    fn new(plain: Rc<dyn Program>, sitting: Sitting, is_checked: bool, is_warm: bool) -> Self {
        Self { plain, sitting, is_checked, is_warm, checked: OnceCell::new(), warm: OnceCell::new() }
    }

    fn program(&self) -> &dyn Program {
        let cold = self.is_checked.then(|| self.plain.checked()).flatten().unwrap_or(&*self.plain);
        self.is_warm.then(|| cold.warm()).flatten().unwrap_or(cold)
    }

    fn form(&self, is_checked: bool, is_warm: bool) -> Box<Self> {
        Box::new(Self::new(self.plain.clone(), self.sitting.clone(), is_checked, is_warm))
    }
}

impl Program for Seated {
    fn profile(&self) -> &Profile {
        self.program().profile()
    }

    fn run(&self, jobs: &[Job], limits: Limits, take: Take<'_>) -> Result<(), Halt> {
        if self.sitting.format == Format::default() {
            return self.program().run(jobs, limits, take);
        }
        let inputs: Vec<_> = jobs.iter().map(|job| self.sitting.input(job.input)).collect();
        let jobs: Vec<_> = jobs.iter().zip(&inputs).map(|(job, input)| Job { input, ..*job }).collect();
        self.program().run(&jobs, limits, &mut |execution| {
            take(Execution { stdout: self.sitting.own_output(execution.stdout), ..execution })
        })
    }

    fn warm(&self) -> Option<&dyn Program> {
        self.program().warm().map(|_| &**self.warm.get_or_init(|| self.form(self.is_checked, true)) as _)
    }

    fn checked(&self) -> Option<&dyn Program> {
        self.program().checked().map(|_| &**self.checked.get_or_init(|| self.form(true, false)) as _)
    }
}

/// Seats every copy that it builds.
pub struct Usher<'a> {
    pub builder: &'a dyn Builder,
    pub sitting: &'a Sitting,
}

impl Usher<'_> {
    fn seat(&self, program: Box<dyn Program>) -> Box<dyn Program> {
        Box::new(self.sitting.seat(&program.into()))
    }
}

impl Builder for Usher<'_> {
    fn build(&self, source: &Source, purpose: Purpose) -> Result<Box<dyn Program>, BuildError> {
        self.builder.build(source, purpose).map(|program| self.seat(program))
    }

    fn build_all(&self, sources: &[Source], purpose: Purpose) -> Vec<Result<Box<dyn Program>, BuildError>> {
        self.builder.build_all(sources, purpose).into_iter().map(|built| built.map(|it| self.seat(it))).collect()
    }
}
