//! Gives each site the slot under which the program has the fewest faults.
//!
//! A slot that a right phase does not keep to only adds slips, and so is left out. A slot that shows a wrong phase's own
//! result clears the phase after it, and so is taken. That is how "the state that the next phase reads" is found.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use super::rows::Rows;
use super::sample::Sample;
use super::scheme::{Binding, Scheme, Slot};
use super::slots::Candidate;
use super::verdict::Tally;
use super::walk::{Showing, Walk};
use crate::problem::form::Kind;

/// For each site, so many slots are tried for often holding the truth, and so many for clearing a later phase.
const LIKELIEST: usize = 5;
const CLEARING: usize = 2;
/// So often, the carried variable must be seen to hold the input, or the true end of a step.
const LEAST_HITS: u32 = 3;
const MOST_CARRIERS: usize = 4;
/// Every slot is first tried on so many runs that have a slip, and so many steps of each.
const TRIAL_RUNS: usize = 4;
const TRIAL_STEPS: usize = 3;
const MOST_STEPS: usize = 8;
const MOST_ROUNDS: usize = 3;

/// The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// How many slots have done nothing to earn their places.
    unearned: Reverse<usize>,
    right_rows: usize,
    blamed_rows: Reverse<usize>,
    crashes: Reverse<usize>,
    /// Whether the steps go on with the variable that the input was read into.
    carries_its_input: bool,
    /// A board that is read as transposed would move a fault from the turn to the reading.
    reads_rightly: bool,
    /// What goes wrong between two phases is the first one's fault, so later rows count for more.
    right: Rows,
    bound: usize,
    evidence: i64,
}

struct Search<'a> {
    scheme: &'a Scheme,
    samples: &'a [&'a Sample],
    candidates: Vec<Vec<Candidate>>,
    scores: RefCell<HashMap<Vec<Option<Slot>>, Score>>,
}

/// `None` if no variable ever holds the main layer.
pub fn best(scheme: &Scheme, samples: &[&Sample], stops: usize) -> Option<Vec<Option<Slot>>> {
    let candidates = (0..scheme.sites.len()).map(|site| scheme.candidates(site, samples, stops)).collect();
    let search = Search { scheme, samples, candidates, scores: RefCell::default() };
    let mut best: Option<(Score, Vec<_>)> = None;
    for carrier in search.carriers() {
        // With a single fault left, only another way to read the same variable can do better.
        let is_rival = |binding: &Binding| {
            binding[0].is_some_and(|it| scheme.views[it.view].contradicts(&scheme.views[carrier.view]))
        };
        if best.as_ref().is_some_and(|(score, binding)| {
            score.carries_its_input && score.right_rows >= scheme.answer_row() && !is_rival(binding)
        }) {
            continue;
        }
        let found = search.around(carrier);
        best = if best.as_ref().is_none_or(|(score, _)| found.0 > *score) { Some(found) } else { best };
    }
    let starts_blank = samples.iter().all(|sample| sample.course.starts_blank());
    let is_credible = |binding: &Vec<_>| {
        let walks: Vec<_> = samples.iter().map(|sample| scheme.walk(binding, sample, MOST_STEPS)).collect();
        // With no input on the board, only this shows that it is no step's own scratch.
        let carried = showing(&walks, scheme.carried);
        let is_set_up = !starts_blank || carries_its_input(scheme, binding) || carried.hits as usize > samples.len();
        let is_carrier = |&site: &usize| binding[site].map(|it| it.view) == binding[scheme.carried].map(|it| it.view);
        let hits = (0..binding.len()).filter(is_carrier).map(|site| showing(&walks, site).hits).sum::<u32>();
        // Any counter is now and then a total that starts from nothing.
        let is_chance = starts_blank && scheme.forms[0].is_number() && carried.misses > carried.hits;
        is_set_up && hits >= LEAST_HITS && !is_chance
    };
    best.map(|(_, binding)| binding).filter(is_credible)
}

impl Search<'_> {
    /// The slots for the end of a step. Those that also hold the input come first.
    fn carriers(&self) -> Vec<Slot> {
        let (views, all) = (&self.scheme.views, &self.candidates[self.scheme.carried]);
        let hits_at = |site: usize, view| {
            self.candidates[site]
                .iter()
                .find(|it| it.slots.iter().any(|slot| slot.view == view))
                .map_or(0, |it| it.hits)
        };
        let at_start = |view| hits_at(0, view);
        // A board that starts empty must be known by what the phases before have put on it.
        let is_blank = self.samples.iter().all(|sample| sample.course.starts_blank());
        let earlier =
            |view| (0..if is_blank { self.scheme.carried } else { 1 }).map(|site| hits_at(site, view)).sum::<usize>();
        let mut carriers: Vec<_> = all.iter().map(|it| (earlier(it.slots[0].view) + it.hits, it.slots[0])).collect();
        carriers.sort_by_key(|&(hits, slot)| (Reverse((at_start(slot.view) > 1, slot.ready > 0, hits)), slot.view));
        let likely = carriers.iter().filter(|(hits, _)| *hits > 1).count();
        let mut chosen: Vec<_> = carriers
            .iter()
            .filter(|(hits, _)| *hits > 1 || likely == 0)
            .take(MOST_CARRIERS)
            .map(|(_, slot)| *slot)
            .collect();
        let confused = chosen.first().map_or(Vec::new(), |best| views[best.view].confusions());
        chosen.extend(all.iter().map(|it| it.slots[0]).filter(|slot| confused.contains(&views[slot.view])));
        chosen
    }

    /// It climbs from the likeliest slots, and again from none.
    fn around(&self, carrier: Slot) -> (Score, Vec<Option<Slot>>) {
        let mut bare = vec![None; self.scheme.sites.len()];
        (bare[0], bare[self.scheme.carried]) = (Some(Slot { stop: 0, ready: 0, ..carrier }), Some(carrier));
        let first = |site: usize| self.usable(site, carrier).next().filter(|&(hits, _)| hits > 1).map(|(_, slot)| slot);
        let mut likeliest: Vec<_> = (0..bare.len()).map(|site| bare[site].or_else(|| first(site))).collect();
        let mut choices = vec![Vec::new(); bare.len()];
        // From the last, since a slot is judged by what follows it.
        for site in (0..bare.len()).rev().filter(|&site| site != self.scheme.carried) {
            choices[site] = self.choices(site, &mut likeliest, carrier);
        }
        choices[0].push(bare[0]);
        // A phase that is not written leaves a variable as it was.
        let sites = &self.scheme.sites;
        for site in (0..sites.len()).filter(|&site| site != self.scheme.carried) {
            let earlier = (0..site)
                .rev()
                .filter(|&other| sites[other].form == sites[site].form)
                .find_map(|other| likeliest[other]);
            let all = self.candidates[site].iter().flat_map(|candidate| &candidate.slots);
            let earlier = earlier.and_then(|earlier| {
                all.filter(|it| it.view == earlier.view && it.stop >= earlier.stop).min_by_key(|it| it.stop).copied()
            });
            let carried = self
                .usable(site, carrier)
                .map(|(_, slot)| Some(slot))
                .filter(|it| it.is_some_and(|it| it.view == carrier.view));
            choices[site].extend(carried.chain([earlier]));
        }

        let (one, other) =
            (self.climb(likeliest.clone(), &likeliest, &choices), self.climb(bare, &likeliest, &choices));
        if other.0 > one.0 { other } else { one }
    }

    /// Each with its hits.
    fn usable(&self, site: usize, carrier: Slot) -> impl Iterator<Item = (usize, Slot)> {
        let (views, all) = (&self.scheme.views, self.candidates[site].iter());
        all.map(move |it| (it.hits, it.slot(carrier)))
            .filter(move |(_, slot)| !views[slot.view].contradicts(&views[carrier.view]))
    }

    /// A slot that clears a later row takes its place in the binding at once.
    fn choices(&self, site: usize, binding: &mut Binding, carrier: Slot) -> Vec<Option<Slot>> {
        let (all, scheme): (Vec<_>, _) = (self.usable(site, carrier).collect(), self.scheme);
        let (likely, rest) = all.split_at(all.iter().take(LIKELIEST).take_while(|(hits, _)| *hits > 1).count());
        let mut choices: Vec<_> = [None].into_iter().chain(likely.iter().map(|&(_, slot)| Some(slot))).collect();
        let (row, mut tried) = (scheme.sites[site].row, binding.to_vec());
        tried[site] = None;
        let slips = |sample: &&Sample| {
            scheme.walk(&tried, sample, TRIAL_STEPS).slips.iter().any(|it| (it.doubt.now | it.doubt.earlier).has(row))
        };
        let failing: Vec<_> = self.samples.iter().copied().filter(slips).take(TRIAL_RUNS).collect();
        let mut slips_after = |slot| {
            tried[site] = slot;
            let walks: Vec<_> = failing.iter().map(|sample| scheme.walk(&tried, sample, TRIAL_STEPS)).collect();
            let Showing { misses, borne_out, belied, .. } = showing(&walks, site);
            let later =
                walks.iter().flat_map(|walk| &walk.slips).filter(|slip| slip.doubt.now.iter().next_back() != Some(row));
            (misses == 0 || borne_out > belied).then(|| later.count())
        };
        let without = slips_after(None);
        let all = likely.iter().chain(rest).filter(|_| !failing.is_empty());
        let mut clearing: Vec<_> = all.filter_map(|&(_, slot)| Some((slips_after(Some(slot))?, slot))).collect();
        clearing.retain(|&(slips, _)| Some(slips) < without);
        clearing.sort_by_key(|&(slips, _)| slips);
        binding[site] = clearing.first().map(|&(_, slot)| slot).filter(|_| site != 0).or(binding[site]);
        choices.extend(clearing.into_iter().take(CLEARING).map(|(_, slot)| Some(slot)));
        choices
    }

    /// It changes one slot at a time, or all of a row's: a shark's row is of no use without its column.
    fn climb(
        &self,
        mut binding: Vec<Option<Slot>>,
        likeliest: &Binding,
        choices: &[Vec<Option<Slot>>],
    ) -> (Score, Vec<Option<Slot>>) {
        let (sites, mut best) = (&self.scheme.sites, self.score(&binding));
        let whole_row =
            |row| (0..sites.len()).filter(|&site| sites[site].row == row).map(|site| (site, likeliest[site])).collect();
        let singles =
            choices.iter().enumerate().flat_map(|(site, choices)| choices.iter().map(move |&it| vec![(site, it)]));
        let moves: Vec<Vec<_>> = (0..self.scheme.answer_row()).map(whole_row).chain(singles).collect();
        for _ in 0..MOST_ROUNDS {
            let before = best;
            for changes in &moves {
                let mut tried = binding.clone();
                changes.iter().for_each(|&(site, slot)| tried[site] = slot);
                // This much of its score is known without a walk.
                if (0..tried.len()).filter(|&site| self.is_too_late(site, &tried)).count() > best.unearned.0 {
                    continue;
                }
                let score = self.score(&tried);
                if score > best {
                    (best, binding) = (score, tried);
                }
            }
            if best == before {
                break;
            }
        }
        (best, binding)
    }

    fn score(&self, binding: &Binding) -> Score {
        *self.scores.borrow_mut().entry(binding.to_vec()).or_insert_with(|| self.measure(binding))
    }

    fn measure(&self, binding: &Binding) -> Score {
        let walks: Vec<Walk> =
            self.samples.iter().map(|sample| self.scheme.walk(binding, sample, MOST_STEPS)).collect();
        let tally = Tally::of(&walks);
        let blamed = tally.blamed(&walks);
        let right = tally.passing(1) - blamed;
        let slips: usize = walks.iter().flat_map(|walk| &walk.slips).map(|slip| tally.blame(slip).count().pow(2)).sum();
        let bound = || (0..binding.len()).filter(|&site| binding[site].is_some());
        let is_earned = |site| self.is_earned(site, binding, tally.passing(1), showing(&walks, site));
        // A crash with no slip before it is the fault of one more row.
        let crashes = usize::from(walks.iter().any(|walk| walk.breakdown.is_some_and(|it| !it.is_hang)));
        Score {
            unearned: Reverse(bound().filter(|&site| !is_earned(site) || self.is_too_late(site, binding)).count()),
            right_rows: right.count().saturating_sub(crashes),
            blamed_rows: Reverse(blamed.count() + crashes),
            crashes: Reverse(crashes),
            carries_its_input: carries_its_input(self.scheme, binding),
            reads_rightly: right.has(0),
            right,
            bound: bound().count(),
            evidence: tally.passes.iter().map(|&passes| i64::from(passes)).sum::<i64>() - slips as i64,
        }
    }

    /// Whether a later phase's result is looked for at an earlier stop. Only a board is written back that late.
    fn is_too_late(&self, site: usize, binding: &Binding) -> bool {
        let form = |slot: &Slot| self.scheme.views[slot.view].form;
        let is_alike = |own: Slot, other: &Slot| other.view == own.view || form(other) == form(&own) && form(other) > 0;
        let mut later = binding[site + 1..].iter().flatten();
        binding[site].is_some_and(|own| later.any(|other| is_alike(own, other) && other.stop < own.stop))
    }

    /// A slot must often be right, or else be what the program goes on with. A mask of a countdown must be the latter,
    /// since right programs keep those in many ways that are nearly ours. `proven` are the rows that ever pass.
    fn is_earned(
        &self,
        site: usize,
        binding: &Binding,
        proven: Rows,
        Showing { hits, misses, blanks, borne_out, belied }: Showing,
    ) -> bool {
        let (scheme, view) = (self.scheme, |site: usize| binding[site].map(|slot| slot.view));
        let (form, is_carried) = (scheme.forms[scheme.sites[site].form], view(site) == view(scheme.carried));
        if site == scheme.carried || site == 0 {
            return is_carried || hits > 0 && misses == 0;
        }
        let is_known = hits > 2 || (0..binding.len()).any(|other| other != site && view(other) == view(site));
        let is_followed = |most_belied| is_known && belied * most_belied <= borne_out;
        // It may hold a later phase's work too, and then a miss may be that phase's.
        let is_shared = !form.is_main() && misses > 0 && binding[site + 1..].contains(&binding[site]);
        !is_shared
            && 5 * blanks <= hits + misses
            && match form.kind {
                Kind::Mask if !form.is_exact() => hits + misses > 0 && is_followed(9) && (misses == 0 || borne_out > 0),
                _ if form.is_part() && form.is_number() => hits > 2 && (belied == 0 || 2 * belied < borne_out),
                Kind::Window(_) if hits == 0 && !is_carried => false,
                _ if hits > 0 && hits >= misses => true,
                Kind::Coordinate(_) => hits > 2 && is_followed(1),
                // A slot that holds the next phase's result too leaves that phase nothing to do.
                _ if form.is_main() && !proven.has(scheme.sites[site].row + 1) => {
                    is_carried && hits > 0 && borne_out + belied == 0
                }
                // The next phase may often be wrong as well.
                _ if is_carried && borne_out > 2 && 4 * borne_out >= belied => true,
                _ => {
                    misses > 0
                        && (is_followed(2) && (hits > 2 || borne_out > 0 || is_carried && hits > 0)
                            || belied == 0 && borne_out > 2)
                }
            }
    }
}

fn carries_its_input(scheme: &Scheme, binding: &Binding) -> bool {
    binding[0].map(|slot| slot.view) == binding[scheme.carried].map(|slot| slot.view)
}

fn showing(walks: &[Walk], site: usize) -> Showing {
    walks.iter().map(|walk| walk.showings[site]).fold(Showing::default(), |sum, own| Showing {
        hits: sum.hits + own.hits,
        misses: sum.misses + own.misses,
        blanks: sum.blanks + own.blanks,
        borne_out: sum.borne_out + own.borne_out,
        belied: sum.belied + own.belied,
    })
}
