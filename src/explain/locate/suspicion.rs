//! How likely each statement is to be at fault, before any edit has been tried.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use super::survey::Survey;
use super::weights::{ELSEWHERE, FADING, FOCUS, RARITY, SET_UP, SPECTRUM_BASE, SPECTRUM_GAIN};
use crate::explain::record::Record;
use crate::explain::state::Watched;
use crate::syntax::Outline;

const MOST_REMOVES: usize = 7;

/// The statements that ran in some stretch of a run.
type Coverage = HashSet<usize>;

/// From 0, for a statement that has not run, to about [`super::weights::HIGHEST`]. `seeds` are statements that broke down.
pub fn of_each(outline: &Outline, survey: &Survey, seeds: &[usize]) -> Vec<f32> {
    let (runs, focus) = (&survey.runs, survey.failing.first().and_then(|test| survey.run_on(test)));
    let whole: Vec<_> = runs.iter().map(|run| ran(outline, &run.record, 0..run.record.events.len())).collect();
    let failing: Vec<_> =
        runs.iter().zip(&whole).filter(|(run, _)| !run.has_passed).map(|(_, own)| own.clone()).collect();
    let span = |run: usize| Some(ran(outline, &runs[run].record, survey.departures[run].as_ref()?.span.clone()));
    let (spans, focus_span): (Vec<_>, _) = ((0..runs.len()).filter_map(span).collect(), focus.and_then(span));
    let sound_steps = sound_steps(outline, survey);
    let (removes, repeated) = (removes(outline, survey, focus, seeds), repeated(outline, survey));
    // Globals and constructors have no probes.
    let probed: HashSet<_> = whole.iter().flatten().map(|&nth| outline.statements[nth].function).collect();

    let suspicion = |nth: usize| {
        let is_probed = probed.contains(&outline.statements[nth].function) || outline.is_probed(nth);
        if is_probed && focus.is_some_and(|focus| !whole[focus].contains(&nth)) {
            return 0.0;
        }
        let count = |among: &[Coverage]| among.iter().filter(|coverage| coverage.contains(&nth)).count() as f32;
        let share = |among: &[Coverage]| if among.is_empty() { 1.0 } else { count(among) / among.len() as f32 };
        let (failed, covered) =
            if is_probed { (count(&failing), count(&whole)) } else { (failing.len() as f32, whole.len() as f32) };
        let ochiai = failed / (failing.len() as f32 * covered).max(1.0).sqrt();
        let in_focus = focus_span.as_ref().map_or(share(&spans), |span| f32::from(span.contains(&nth)));
        let in_span = (FOCUS * in_focus + share(&spans)) / (FOCUS + 1.0);
        // What seldom runs in a step that goes right has had few chances to be cleared.
        let (outside, rarity) =
            if repeated.contains(&nth) { (ELSEWHERE, 1.0 - share(&sound_steps)) } else { (SET_UP, 0.0) };
        let nearness = removes.as_ref().map_or(1.0, |removes| FADING.powi(removes[nth] as i32));
        (outside + (1.0 - outside) * in_span)
            * nearness
            * (SPECTRUM_BASE + SPECTRUM_GAIN * ochiai)
            * (1.0 + RARITY * rarity)
    };
    (0..outline.statements.len()).map(suspicion).collect()
}

fn sound_steps(outline: &Outline, survey: &Survey) -> Vec<Coverage> {
    let Some(alignment) = &survey.alignment else { return Vec::new() };
    let of_run = |run: &Watched| -> Vec<_> {
        alignment.sound_spans(outline, run).into_iter().map(|span| ran(outline, &run.record, span)).collect()
    };
    survey.runs.iter().flat_map(of_run).collect()
}

/// What runs within the steps.
fn repeated(outline: &Outline, survey: &Survey) -> Coverage {
    let events = survey.runs.iter().flat_map(|run| &run.record.events);
    let within = events.filter(|event| event.context.iter().any(|&outer| is_step_loop(outline, survey, outer)));
    within.map(|event| event.statement).collect()
}

fn is_step_loop(outline: &Outline, survey: &Survey, statement: usize) -> bool {
    outline.statements[statement].is_loop()
        && survey.alignment.as_ref().is_some_and(|alignment| alignment.loops.contains(&statement))
}

/// Python's probes see only the first statement of a line.
pub fn ran(outline: &Outline, record: &Record, time: Range<usize>) -> Coverage {
    let seen: HashSet<_> = record.events[time].iter().map(|event| event.statement).collect();
    let lines: HashSet<_> =
        seen.iter().map(|&nth| outline.statements[nth].line).filter(|_| outline.tree.is_python()).collect();
    (0..outline.statements.len())
        .filter(|nth| seen.contains(nth) || lines.contains(&outline.statements[*nth].line))
        .collect()
}

/// How many guards and assignments lie between each statement and the wrong value, if one is known.
fn removes(outline: &Outline, survey: &Survey, focus: Option<usize>, seeds: &[usize]) -> Option<Vec<usize>> {
    let mut pending: VecDeque<_> = seeds.iter().map(|&seed| (seed, 0)).collect();
    if let Some((run, departure)) =
        focus.and_then(|focus| Some((&survey.runs[focus], survey.departures[focus].as_ref()?)))
    {
        let event = |time: usize| run.record.events[time].statement;
        pending.extend(departure.writes.first().map(|&time| (event(time), 0)));
        if let Some(wrong) = &departure.wrong_value {
            let writes = run.record.variables[&wrong.probed_name].iter().map(|version| version.since.saturating_sub(1));
            pending.extend(writes.filter(|time| departure.span.contains(time)).map(|time| (event(time), 1)));
            let name = wrong.variable.rsplit('.').next().unwrap_or_default();
            pending.extend(
                (0..outline.statements.len())
                    .filter(|&nth| outline.statements[nth].changes.contains(&name))
                    .map(|nth| (nth, 1)),
            );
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
