//! Which slips are believed. A row is called wrong only where nothing else could have made the slip.

use std::collections::{BTreeMap, BTreeSet};

use super::code::Code;
use super::rows::Rows;
use super::sample::Sample;
use super::scheme::Scheme;
use super::walk::{Seen, Slip, Walk};

/// A row that passes less often than this may never have been put to a real test.
const LEAST_PASSES: u32 = 3;
/// With so many passes on true states and no slip there, its slips on other states may be an earlier fault's doing.
const CLEARING_PASSES: u32 = 20;

/// What many walks add up to.
#[derive(Default)]
pub struct Tally {
    pub passes: [u32; Rows::MOST],
    clean_passes: [u32; Rows::MOST],
    pub active: Rows,
    active_on_main: Rows,
}

/// Rows that go wrong together.
pub struct Charge {
    pub rows: Rows,
    /// Otherwise the fault is in one of them, or in how they were read.
    pub is_certain: bool,
    /// The samples that show it, and whether each does so before any other slip.
    pub samples: Vec<usize>,
    pub is_clean: bool,
}

pub struct Verdicts {
    pub tally: Tally,
    pub right: Rows,
    pub missing: Rows,
    /// In the order of their rows, the certain ones first.
    pub charges: Vec<Charge>,
}

impl Tally {
    pub fn of(walks: &[Walk]) -> Self {
        let mut tally = Self::default();
        for walk in walks {
            for row in 0..Rows::MOST {
                tally.passes[row] += walk.passes[row];
                tally.clean_passes[row] += walk.clean_passes[row];
            }
            tally.active |= walk.active;
            tally.active_on_main |= walk.active_on_main;
        }
        tally
    }

    pub fn passing(&self, least: u32) -> Rows {
        (0..Rows::MOST).filter(|&row| self.passes[row] >= least).collect()
    }

    /// Where a variable never changes at all, it is no matter what it should have been made from.
    pub fn is_idle(&self, slip: &Slip) -> bool {
        let active = if matches!(slip.seen, Seen::Layer(0, _)) { self.active_on_main } else { self.active };
        !slip.doubt.direct.is_empty() && !slip.doubt.direct.meets(active)
    }

    pub fn blame(&self, slip: &Slip) -> Rows {
        if self.is_idle(slip) { slip.doubt.direct } else { slip.doubt.now | slip.doubt.earlier }
    }

    /// Earlier steps are not blamed for a slip that a narrower one may account for.
    pub fn blamed(&self, walks: &[Walk]) -> Rows {
        let slips = walks.iter().flat_map(|walk| &walk.slips);
        let all: BTreeSet<_> = slips.map(|slip| (self.blame(slip), slip.doubt.now)).collect();
        let is_narrowest = |rows: Rows| !all.iter().any(|&(other, _)| other != rows && (other - rows).is_empty());
        all.iter().fold(Rows::NONE, |sum, &(rows, now)| sum | if is_narrowest(rows) { rows } else { rows & now })
    }
}

/// Slips that blame the same rows. Those that can be laid to one stretch of one step sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    is_busy: bool,
    is_spread: bool,
    count: usize,
    rows: Rows,
}

impl Verdicts {
    /// With `believes_hangs`, the program itself was seen not to end.
    pub fn of(scheme: &Scheme, code: &Code, samples: &[Sample], walks: &[Walk], believes_hangs: bool) -> Self {
        let tally = Tally::of(walks);
        let mut kinds = BTreeMap::<_, Vec<(usize, &Slip)>>::new();
        for (nth, slip) in
            walks.iter().enumerate().flat_map(|(nth, walk)| walk.slips.iter().map(move |slip| (nth, slip)))
        {
            let rows = tally.blame(slip);
            // Rows that no slot tells apart are one stretch of code, and those with nothing to show go with the answer.
            let stretch = match slip.seen {
                Seen::Answer => scheme.closing_rows(),
                _ => slip.doubt.now.iter().fold(slip.doubt.now, |all, row| all | code.fused[row]),
            };
            let is_spread = !(rows - stretch).is_empty() || !rows.is_unbroken() || rows.count() > 1 && rows.has(0);
            let kind = Kind { is_busy: !tally.is_idle(slip), is_spread, count: rows.count(), rows };
            kinds.entry(kind).or_default().push((nth, slip));
        }
        let blamed = tally.blamed(walks);
        let mut verdicts =
            Self { right: tally.passing(LEAST_PASSES) - blamed, tally, missing: Rows::NONE, charges: Vec::new() };
        for (Kind { is_busy, is_spread, rows, .. }, mut slips) in kinds {
            let has_no_room = code.has_no_room_for(rows, verdicts.tally.active, blamed & verdicts.tally.active);
            // Where the rules end the run, what seems to stand still may be a loop that is not the steps'.
            let passed = slips.iter().filter(|&&(nth, _)| samples[nth].has_passed).count();
            if !is_busy && has_no_room && !(scheme.is_open_ended() && 4 * passed > slips.len()) {
                verdicts.missing |= rows;
                continue;
            }
            let is_clean = slips.iter().any(|(_, slip)| slip.is_clean);
            slips.retain(|(_, slip)| slip.is_clean == is_clean);
            let is_certain = is_busy && !is_spread && verdicts.is_believed(rows, samples, &slips);
            let mut samples: Vec<_> = slips.iter().map(|&(nth, _)| nth).collect();
            samples.dedup();
            verdicts.charge(Charge { rows, is_certain, samples, is_clean });
        }
        for (nth, walk) in walks.iter().enumerate() {
            if let Some(breakdown) = walk.breakdown.filter(|it| believes_hangs || !it.is_hang) {
                let rows = code.rows_of(breakdown.part);
                verdicts.charge(Charge { rows, is_certain: rows.is_unbroken(), samples: vec![nth], is_clean: true });
                (verdicts.right, verdicts.missing) = (verdicts.right - rows, verdicts.missing - rows);
            }
        }
        // Such a phase works on variables that we cannot read. No slip is laid to it, but neither is it unwritten.
        verdicts.missing = verdicts.missing - code.written;
        // While the first slip is not understood, neither is what follows from it.
        if verdicts.missing.is_empty() && !verdicts.charges.iter().any(|it| it.is_certain && it.is_clean) {
            verdicts.charges.iter_mut().for_each(|charge| charge.is_certain = false);
        }
        verdicts.charges.sort_by_key(|charge| (!charge.is_certain, charge.rows));
        verdicts
    }

    pub fn wrong(&self) -> Rows {
        self.charges.iter().filter(|charge| charge.is_certain).fold(Rows::NONE, |all, charge| all | charge.rows)
    }

    /// One that a known fault may account for is dropped.
    fn charge(&mut self, new: Charge) {
        let accounted = self.wrong() | self.missing;
        match self.charges.iter_mut().find(|known| known.rows == new.rows && known.is_certain == new.is_certain) {
            Some(known) if known.is_clean == new.is_clean => known.samples.extend(new.samples),
            Some(known) if new.is_clean => *known = new,
            None if !new.rows.meets(accounted) && !new.rows.is_empty() => self.charges.push(new),
            _ => {}
        }
    }

    fn is_believed(&self, rows: Rows, samples: &[Sample], slips: &[(usize, &Slip)]) -> bool {
        let Tally { passes, clean_passes, .. } = &self.tally;
        let failing = slips.iter().filter(|&&(nth, _)| !samples[nth].has_passed).count();
        let (is_clean, is_answer) = (slips[0].1.is_clean, matches!(slips[0].1.seen, Seen::Answer));
        if slips.iter().all(|(_, slip)| matches!(slip.seen, Seen::Ending(_))) {
            return clean_passes[1..].iter().any(|&passes| passes >= LEAST_PASSES);
        }
        // The slot is the right one if the row is often right there, or if what follows is right from its wrong state.
        let is_often_right = rows.iter().all(|row| passes[row] >= LEAST_PASSES);
        let is_read_next = (0..Rows::MOST).any(|row| !rows.has(row) && passes[row] - clean_passes[row] >= LEAST_PASSES);
        let is_anchored = match is_answer {
            true => {
                slips.iter().all(|&(nth, _)| !samples[nth].is_chatty)
                    || rows.iter().all(|row| passes[row] as usize > slips.len())
            }
            false => is_often_right || is_read_next,
        };
        is_anchored
            && (is_clean || rows.iter().all(|row| clean_passes[row] < CLEARING_PASSES))
            && failing > 0
            // A true answer that does not follow from the state that we read shows that we read it wrongly.
            && (!is_answer || slips.len() - failing <= slips.len() / 10)
            && !is_refuted(samples, slips)
    }
}

/// A program that gives the true answer, where the state that we read would lead to another, keeps more than we read.
fn is_refuted(samples: &[Sample], slips: &[(usize, &Slip)]) -> bool {
    let outcome = |&(nth, slip): &(usize, &Slip)| {
        let (Sample { course, has_passed, .. }, Seen::Layer(form, held)) = (&samples[nth], &slip.seen) else {
            return None;
        };
        // A piece that is really off the board seldom leaves the answer right.
        let Some(strayed) = course.strayed(slip.trail.last()?, *form, held) else {
            return (slip.step < course.steps()).then_some(*has_passed);
        };
        let foreseen = course.answer_after(&strayed)?;
        (foreseen != course.test.answer && slip.is_clean).then_some(*has_passed)
    };
    let outcomes: Vec<_> = slips.iter().filter_map(outcome).collect();
    let refuting = outcomes.iter().filter(|&&has_passed| has_passed).count();
    refuting >= 2 && 3 * refuting > outcomes.len()
}
