//! Judges one program on this machine, starting from its saved case and saving the next.

use super::saved::SavedFolder;
use super::toolchains::Toolchains;
use crate::examine::{Counterexample, Examiner, Findings, Note};
use crate::judge::suite::Test;
use crate::judge::{Halt, Source, Supervisor};
use crate::simd::Machine;
use crate::text::Text;

pub fn judge(examiner: &Examiner, source: &Source, supervisor: &dyn Supervisor) -> Result<Findings, Halt> {
    let (spell, folder) = (examiner.spell, SavedFolder::new(examiner.spell, source));
    let bytes = std::fs::read(folder.path("input.txt")).ok();
    let saved = bytes.as_ref().and_then(|bytes| Test::new(spell, &*spell.parse(bytes, &Machine::new(None)).ok()?));
    let is_illegal = bytes.is_some() && saved.is_none();

    let mut findings = examiner.examine(source, saved, &Toolchains, supervisor)?;
    findings.notes.extend(is_illegal.then(|| Note::SavedCaseIsIllegal(folder.path("input.txt"))));
    if let Some(Counterexample { test, actual, path }) = &mut findings.counterexample {
        // The input goes last, so that it never stands beside another one's answers.
        let saved = (folder.put("expected.txt", &test.answer.to_string()))
            .and_then(|_| folder.put("actual.txt", actual))
            .and_then(|_| folder.put("input.txt", &test.input));
        match saved {
            Ok(saved) => *path = Some(saved),
            Err(cause) => findings.notes.push(Note::CounterexampleNotSaved(Text::from(&cause))),
        }
    }
    if let Some(violated) = &mut findings.violation {
        match folder.put("violation.txt", &violated.test.input) {
            Ok(saved) => violated.path = Some(saved),
            Err(cause) => findings.notes.push(Note::CounterexampleNotSaved(Text::from(&cause))),
        }
    }
    Ok(findings)
}
