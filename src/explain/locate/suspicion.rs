//! How likely each statement is to be at fault, before any edit has been tried.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use super::survey::Survey;
use crate::explain::record::Record;
use crate::syntax::Outline;

/// For code that ran outside the span: the tables and the set-up that it relies on, and the rest.
const SET_UP: f32 = 0.55;
const ELSEWHERE: f32 = 0.15;
/// What is left at each remove from the wrong value.
const FADING: f32 = 0.85;
const MOST_REMOVES: usize = 7;

/// From 0, for a statement that has not run, to about 1. `seeds` are statements that broke down.
pub fn of_each(outline: &Outline, survey: &Survey, seeds: &[usize]) -> Vec<f32> {
    let all = |record: &Record| ran(outline, record, 0..record.events.len());
    let coverage: Vec<_> = survey.runs.iter().map(|run| all(&run.record)).collect();
    let failing: Vec<_> = (0..survey.runs.len()).filter(|&run| !survey.runs[run].has_passed).collect();
    let spans: Vec<_> = (failing.iter())
        .filter_map(|&run| Some(ran(outline, &survey.runs[run].record, survey.departures[run].as_ref()?.span.clone())))
        .collect();
    let focus = survey.failing.first().and_then(|test| survey.run_on(test));
    let removes = removes(outline, survey, focus, seeds);
    // Globals and constructors have no probes.
    let probed: HashSet<_> = coverage.iter().flatten().map(|&nth| outline.statements[nth].function).collect();
    let repeats: HashSet<_> = survey.runs.iter().flat_map(|run| &run.record.events).filter(|event| event.context.iter().any(|&outer| is_step_loop(outline, survey, outer))).map(|event| event.statement).collect();

    let sound: Vec<_> = survey.alignment.iter().flat_map(|a| survey.runs.iter().flat_map(move |run| a.sound_spans(outline, run).into_iter().map(move |span| ran(outline, &run.record, span)))).collect(); //DBG
    let suspicion = |nth: usize| {
        let is_probed = probed.contains(&outline.statements[nth].function);
        if is_probed && focus.is_some_and(|focus| !coverage[focus].contains(&nth)) {
            return 0.0;
        }
        let covering = (0..coverage.len()).filter(|&run| !is_probed || coverage[run].contains(&nth));
        let (failed, covered) = (covering.clone().filter(|run| failing.contains(run)).count(), covering.count());
        let ochiai = failed as f32 / ((failing.len() * covered).max(1) as f32).sqrt();
        let in_spans = spans.iter().filter(|span| span.contains(&nth)).count() as f32 / spans.len().max(1) as f32;
        let in_focus = focus.and_then(|focus| Some(ran(outline, &survey.runs[focus].record, survey.departures[focus].as_ref()?.span.clone()).contains(&nth)));
        let in_span = if spans.is_empty() { 1.0 } else { in_focus.map_or(in_spans, |is_in| (2.0 * f32::from(is_in) + in_spans) / 3.0) };
        let outside = if repeats.contains(&nth) { ELSEWHERE } else { SET_UP };
        let nearness = removes.as_ref().map_or(1.0, |removes| FADING.powi(removes[nth] as i32));
        if !seeds.contains(&usize::MAX) { let s = &outline.statements[nth]; crate::dbg_line(format!("FEAT {nth} {} {ochiai} {in_spans} {} {} {} {} {} {} {} {}", s.line, in_focus.map_or(-1, i32::from), i32::from(repeats.contains(&nth)), removes.as_ref().map_or(-1, |r| r[nth] as i32), sound.iter().filter(|x| x.contains(&nth)).count(), sound.len(), spans.len(), i32::from(is_probed), s.dbg())); } //DBG
        (outside + (1.0 - outside) * in_span) * nearness * (0.4 + 0.8 * ochiai)
    };
    (0..outline.statements.len()).map(suspicion).collect()
}

fn is_step_loop(outline: &Outline, survey: &Survey, statement: usize) -> bool {
    outline.statements[statement].is_loop() && survey.alignment.as_ref().is_some_and(|alignment| alignment.loops.contains(&statement))
}

/// Python's probes see only the first statement of a line.
pub fn ran(outline: &Outline, record: &Record, time: Range<usize>) -> HashSet<usize> {
    let seen: HashSet<_> = record.events[time].iter().map(|event| event.statement).collect();
    let lines: HashSet<_> = seen.iter().map(|&nth| outline.statements[nth].line).filter(|_| outline.tree.is_python()).collect();
    (0..outline.statements.len()).filter(|nth| seen.contains(nth) || lines.contains(&outline.statements[*nth].line)).collect()
}

/// How many guards and assignments lie between each statement and the wrong value, if one is known.
fn removes(outline: &Outline, survey: &Survey, focus: Option<usize>, seeds: &[usize]) -> Option<Vec<usize>> {
    let mut pending: VecDeque<_> = seeds.iter().map(|&seed| (seed, 0)).collect();
    if let Some((run, departure)) = focus.and_then(|focus| Some((&survey.runs[focus], survey.departures[focus].as_ref()?))) {
        let event = |time: usize| run.record.events[time].statement;
        pending.extend(departure.written_at.map(|time| (event(time), 0)));
        if let Some(wrong) = &departure.wrong_value {
            let writes = run.record.variables[&wrong.probed_name].iter().map(|version| version.since.saturating_sub(1));
            pending.extend(writes.filter(|time| departure.span.contains(time)).map(|time| (event(time), 1)));
            let name = wrong.variable.rsplit('.').next().unwrap_or_default();
            pending.extend((0..outline.statements.len()).filter(|&nth| outline.statements[nth].changes.contains(&name)).map(|nth| (nth, 1)));
        }
    }
    let (mut removes, sources) = (vec![MOST_REMOVES; outline.statements.len()], outline.sources());
    pending.front()?;
    while let Some((statement, remove)) = pending.pop_front() {
        if remove < removes[statement] {
            removes[statement] = remove;
            let earlier = outline.statements[statement].guards.iter().chain(&sources[statement]);
            pending.extend(earlier.map(|&earlier| (earlier, remove + 1)));
        }
    }
    Some(removes)
}
