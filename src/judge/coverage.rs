//! Which ends of a spell's quantities some inputs reach, alone and in pairs.

use super::suite::Test;
use crate::spell::gauge::Gauge;
use crate::spell::{Case, Spell};

const MOST_ENDS: usize = u128::BITS as usize;
/// A goal is two ends that hold at one moment, or one end taken twice. It counts a second time where a slip at that
/// moment changes the answer.
pub const GOALS: usize = 2 * MOST_ENDS * MOST_ENDS;

/// A set of goals: a row of bits for each end, and as many rows again for the telling moments.
#[derive(Clone)]
pub struct Coverage(Vec<u128>);

impl Coverage {
    pub fn none() -> Self {
        Self(vec![0; GOALS / MOST_ENDS])
    }

    /// Only coverages from the same gauge can be compared.
    pub fn of(case: &dyn Case, gauge: &mut Gauge) -> Self {
        let (mut coverage, situations) = (Self::none(), gauge.survey(case));
        assert!(gauge.ends.len() <= MOST_ENDS, "a row has no room for {} ends", gauge.ends.len());
        for situation in situations {
            let all = situation.ends.iter().fold(0, |bits, end| bits | 1_u128 << end);
            for &end in &situation.ends {
                let from_this_one = all >> end << end;
                coverage.0[end] |= from_this_one;
                coverage.0[MOST_ENDS + end] |= if situation.is_telling { from_this_one } else { 0 };
            }
        }
        coverage
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours |= theirs);
    }

    /// How many of these goals the other lacks.
    pub fn beyond(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).map(|(ours, theirs)| (ours & !theirs).count_ones() as usize).sum()
    }

    /// As numbers below [`GOALS`].
    pub fn goals(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(row, &bits)| {
            let rests = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            rests.take_while(|&bits| bits > 0).map(move |bits| row * MOST_ENDS + bits.trailing_zeros() as usize)
        })
    }

    fn has(&self, end: usize) -> bool {
        self.0[end] >> end & 1 == 1
    }
}

/// Whether the statement gives the input just one answer. No coverage may rest on any other.
pub fn is_undisputed(spell: &Spell, test: &Test) -> bool {
    spell.accepted_answers(&test.answer).len() == 1
}

/// Measuring takes a play for every slip, so longer inputs are left out.
pub fn is_tiny(spell: &Spell, test: &Test) -> bool {
    test.numbers() <= 130 && (spell.length.is_none() || test.case.steps() <= 8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::suite;
    use crate::spell::shape::Dice;
    use crate::spell::tweak::tweaked;
    use crate::spells;

    fn coverage_of<'a>(spell: &Spell, tests: impl IntoIterator<Item = &'a Test>, gauge: &mut Gauge) -> Coverage {
        let mut coverage = Coverage::none();
        for test in tests.into_iter().filter(|test| is_tiny(spell, test) && is_undisputed(spell, test)) {
            coverage.add(&Coverage::of(&*test.case, gauge));
        }
        coverage
    }

    /// Which pairs can occur at all is not known, so inputs that the search never saw stand in for them.
    #[test]
    fn the_tests_reach_every_end_and_unseen_inputs_add_next_to_no_pair() {
        let mut gaps = Vec::new();
        for spell in spells::ALL {
            let (name, tests, mut gauge, mut dice) =
                (spell.name, suite::built_in(spell), Gauge::default(), Dice::new(7));
            let all = coverage_of(spell, &tests, &mut gauge);
            let essential = coverage_of(spell, tests.iter().filter(|test| test.is_essential), &mut gauge);
            let small = tests.iter().filter(|test| !test.is_large);
            let nearby = small.clone().filter_map(|test| Test::read(spell, &tweaked(spell, &test.input, &mut dice)));
            let unseen: Vec<_> = nearby.chain(suite::fresh(spell, 7).take(500)).collect();
            let lacking = coverage_of(spell, &unseen, &mut gauge).beyond(&all);

            let missed = gauge.ends.iter().enumerate().filter(|&(at, _)| !all.has(at));
            gaps.extend(missed.map(|(_, end)| format!("{name}: no test reaches `{end}`")));
            let (goals, short_list) = (all.goals().count(), tests.iter().filter(|test| test.is_essential).count());
            println!(
                "{name}: {} tests, {} small; {} ends; {goals} goals, {} on the short list of {short_list}; unseen inputs add {lacking}",
                tests.len(),
                small.count(),
                gauge.ends.len(),
                essential.goals().count(),
            );
            gaps.extend((all.beyond(&essential) * 10 > goals).then(|| format!("{name}: the short list is weak")));
            gaps.extend((lacking * 200 >= goals).then(|| format!("{name}: {lacking} goals are missed")));
        }
        assert!(gaps.is_empty(), "{gaps:#?}\nrun scripts/find-tests");
    }
}
