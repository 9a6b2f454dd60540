//! Builds the copies of a compiled program that switch between edits, without the edits that the compiler rejects.

use std::rc::Rc;

use crate::judge::{BuildError, Halt, Program};
use crate::syntax::Outline;
use crate::syntax::edits::Edit;
use crate::syntax::instrument::{self, Switch};

/// Each round drops the edits that the compiler rejects. javac checks types first, and the flow of control later.
const MOST_COMPILATIONS: usize = 5;
/// A C++ compiler uses one core, and so many edits take it longer than the program does. So they are built in halves.
const LEAST_HALVED: usize = 300;

pub struct Switched {
    pub program: Rc<dyn Program>,
    /// By their places in the list that was given.
    pub edits: Vec<usize>,
}

type Built = Result<Box<dyn Program>, BuildError>;
/// Each with its number, which is one more than its edit's place.
type Switches<'t> = Vec<(usize, Switch<'t>)>;

/// There is none if the probes cannot be compiled. `build_all` may build its codes side by side.
pub fn build<'t>(
    outline: &'t Outline<'t>,
    edits: &[&Edit],
    has_variables: bool,
    build_all: impl Fn(&[String]) -> Vec<Built>,
) -> Result<Vec<Switched>, Halt> {
    let mut first: Switches =
        (1..).zip(edits).filter_map(|(number, edit)| Some((number, Switch::of(outline, edit)?))).collect();
    let is_halved = outline.tree.language.is_c_family() && first.len() >= LEAST_HALVED;
    let second = is_halved.then(|| first.split_off(first.len() / 2));
    let (mut waiting, mut done): (Vec<_>, _) = ([first].into_iter().chain(second).collect(), Vec::new());
    for round in 0..MOST_COMPILATIONS {
        let codes: Vec<_> = waiting.iter().map(|it| instrument::instrumented(outline, it, has_variables)).collect();
        for ((mut switches, code), built) in std::mem::take(&mut waiting).into_iter().zip(&codes).zip(build_all(&codes))
        {
            match built {
                Ok(program) => {
                    let edits = switches.iter().map(|(number, _)| number - 1).collect();
                    done.push(Switched { program: program.into(), edits });
                }
                Err(BuildError::Rejected(message)) if !switches.is_empty() => {
                    drop_rejected(outline, edits, &mut switches, &instrument::blamed_variants(code, &message), round);
                    waiting.push(switches);
                }
                Err(BuildError::Halted(halt)) => return Err(halt),
                Err(_) => {}
            }
        }
    }
    done.sort_by_key(|it| it.edits.first().copied());
    Ok(done)
}

fn drop_rejected(outline: &Outline, edits: &[&Edit], switches: &mut Switches, blamed: &[usize], round: usize) {
    let statement = |number: usize| edits[number - 1].statement;
    if blamed.is_empty() {
        // No one edit is named. One in a constructor may upset a final field, or a Java method be too large.
        let is_plain = |nth: usize| outline.is_probed(nth) || outline.statements[nth].function.is_none();
        let before = switches.len();
        switches.retain(|&(number, _)| is_plain(statement(number)));
        switches.truncate(if switches.len() == before { before / 2 } else { before });
    }
    // One error can hide the next in the same statement, and each round takes a second.
    let is_near = |number: usize| blamed.iter().any(|&other| statement(other) == statement(number));
    switches.retain(|&(number, _)| !(blamed.contains(&number) || round > 0 && is_near(number)));
}
