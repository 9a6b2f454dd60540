//! Writes each spell's `found.txt`: tiny inputs that together reach every goal that a seeded search can.
//!
//! It takes a while and changes the source, so it is a command of its own: `scripts/find-tests`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::path::Path;
use std::sync::Arc;

use crate::judge::coverage::{Coverage, GOALS, is_tiny, is_undisputed};
use crate::judge::suite::{Test, free_shapes};
use crate::spell::Spell;
use crate::spell::gauge::Gauge;
use crate::spell::shape::{Dice, Scale, Shape};
use crate::spell::tweak::tweaked;
use crate::spells;

const SEED: u64 = 1;
/// How many different inputs are measured, and how many of them are kept.
const MEASURED: usize = 40_000;
const KEPT: usize = 470;
/// What a run costs before it does any work, in cells × steps.
const COST_OF_A_RUN: usize = 150;

#[test]
#[ignore = "rewrites found.txt: run scripts/find-tests"]
fn write_the_found_inputs() {
    let wanted = std::env::var("SPELLS").unwrap_or_default();
    let named: Vec<_> = wanted.split_whitespace().map(|name| spells::find(name).expect("no such spell")).collect();
    for spell in if named.is_empty() { spells::ALL } else { &named } {
        let mut search = Search::new(spell);
        while search.pool.len() < MEASURED {
            search.try_one();
        }
        let line = |test: &Test| test.input.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        let lines: String = strongest(&search.pool).into_iter().map(line).collect();
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/spells").join(spell.name);
        std::fs::write(folder.join("found.txt"), lines).unwrap();
        println!("{}: {} goals", spell.name, search.reached.len());
    }
}

struct Candidate {
    test: Test,
    coverage: Coverage,
    cost: usize,
}

struct Search {
    spell: &'static Spell,
    dice: Dice,
    gauge: Gauge,
    recipes: Vec<(&'static Shape, u32)>,
    pool: Vec<Candidate>,
    seen: HashSet<Arc<str>>,
    /// For each goal, the places in the pool of the inputs that reach it.
    reachers: Vec<Vec<u32>>,
    reached: Vec<usize>,
}

impl Search {
    fn new(spell: &'static Spell) -> Self {
        let (mut dice, least, most) = (Dice::new(SEED), spell.size.least(), spell.size.most());
        let sizes = (least..least + 5).chain([most - 1, most]).filter(|size| !spell.size.is_odd || size % 2 == 1);
        let mut recipes: Vec<_> = sizes.flat_map(|size| free_shapes(spell).map(move |shape| (shape, size))).collect();
        recipes
            .retain(|&recipe| (0..3).any(|_| draw(spell, recipe, &mut dice).is_some_and(|test| is_tiny(spell, &test))));
        let (gauge, pool, seen, reached) = Default::default();
        Self { spell, dice, gauge, recipes, pool, seen, reachers: vec![Vec::new(); GOALS], reached }
    }

    fn try_one(&mut self) {
        let spell = self.spell;
        let is_fit = |test: &Test| is_tiny(spell, test) && is_undisputed(spell, test);
        let Some(test) = self.propose().filter(|test| is_fit(test) && self.seen.insert(test.input.clone())) else {
            return;
        };
        let coverage = Coverage::of(&*test.case, &mut self.gauge);
        for goal in coverage.goals() {
            self.reached.extend(self.reachers[goal].is_empty().then_some(goal));
            self.reachers[goal].push(self.pool.len() as u32);
        }
        // Programs visit the whole board, even where the input lists only a few pieces.
        let cost = COST_OF_A_RUN + test.work() + test.numbers() + test.case.side().pow(2);
        self.pool.push(Candidate { test, coverage, cost });
    }

    /// A fresh input, or one like those that reach a rare goal: the goals that are still missing lie near them.
    fn propose(&mut self) -> Option<Test> {
        let (spell, dice) = (self.spell, &mut self.dice);
        if self.pool.is_empty() || dice.chance(15) {
            return draw(spell, dice.pick(&self.recipes), dice);
        }
        let rarest = (0..60).map(|_| &self.reachers[dice.pick(&self.reached)]).min_by_key(|inputs| inputs.len())?;
        let parent = &self.pool[dice.pick(rarest) as usize].test;
        if dice.chance(15) {
            Test::new(spell, &*parent.case.smaller().nth(dice.below(20))?)
        } else {
            Test::read(spell, &tweaked(spell, &parent.input, dice))
        }
    }
}

fn draw(spell: &Spell, (shape, size): (&Shape, u32), dice: &mut Dice) -> Option<Test> {
    let scale = Scale { size, length: dice.roll(1..=6), is_length_exact: false };
    Test::new(spell, &*(shape.make)(dice, scale))
}

/// Again and again the input that adds most goals for its cost. Once none adds any, the rest cover all goals anew.
fn strongest(pool: &[Candidate]) -> Vec<&Test> {
    let mut chosen = Vec::new();
    while chosen.len() < KEPT {
        let mut covered = Coverage::none();
        let merit = |at: usize, covered: &Coverage| (pool[at].coverage.beyond(covered) << 20) / pool[at].cost;
        let rest = (0..pool.len()).filter(|at| !chosen.contains(at));
        let mut queue: BinaryHeap<_> = rest.map(|at| (merit(at, &covered), Reverse(at))).collect();
        // Merits only fall, so an input that still has the one that it was queued with is the best.
        while let Some((queued, Reverse(at))) = queue.pop() {
            match merit(at, &covered) {
                0 => {}
                merit if merit < queued => queue.push((merit, Reverse(at))),
                _ => {
                    covered.add(&pool[at].coverage);
                    chosen.push(at);
                }
            }
        }
    }
    chosen.iter().take(KEPT).map(|&at| &pool[at].test).collect()
}
