//! Misread rules, as changes to a problem's `Rules`.

use crate::text::Text;

/// A way to get a problem wrong that can be run, and so recognised.
#[derive(Debug)]
pub struct Mistake {
    /// Stands in JSON, in every language and every release.
    pub id: &'static str,
    /// What a program with this mistake does.
    pub behaviour: Text,
    pub rule: Text,
    pub look_for: Text,
    /// In how many slightly different ways people write it.
    pub variants: usize,
    pub cure: Option<Cure>,
}

/// The kind of edit that usually mends a mistake, where that is no single token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    /// Write to a copy of the board that is being read.
    AllAtOnce,
    /// Finish one loop before the next begins.
    SplitLoop,
    StopWrapping,
    /// Keep a remainder from going negative.
    Wrap,
    /// Empty what is left from before.
    Clear,
    Truncate,
    CountOnce,
    /// Leave out the first of a list, or the last.
    SkipAnEnd,
    ReorderTable,
}

/// One variant of a mistake. A *model* of a program is a few of these; the right rules are none.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub mistake: &'static Mistake,
    pub index: usize,
}

impl Mistake {
    pub fn variants(&'static self) -> impl Iterator<Item = Variant> {
        (0..self.variants).map(move |index| Variant { mistake: self, index })
    }
}

/// A mistake, and how it changes the rules of its problem.
pub struct Patch<Rules> {
    pub mistake: Mistake,
    apply: fn(&mut Rules, usize),
}

impl<Rules> Patch<Rules> {
    /// The texts are what the program does, what the rule says, and what to look for in the code.
    pub const fn new(
        id: &'static str,
        apply: fn(&mut Rules, usize),
        behaviour: Text,
        rule: Text,
        look_for: Text,
    ) -> Self {
        Self { mistake: Mistake { id, behaviour, rule, look_for, variants: 1, cure: None }, apply }
    }

    pub const fn cured_by(mut self, cure: Cure) -> Self {
        self.mistake.cure = Some(cure);
        self
    }

    pub const fn with_variants(mut self, variants: usize) -> Self {
        self.mistake.variants = variants;
        self
    }
}

pub fn listed<Rules>(patches: &'static [Patch<Rules>]) -> Vec<&'static Mistake> {
    patches.iter().map(|patch| &patch.mistake).collect()
}

pub fn patched<Rules>(mut rules: Rules, patches: &[Patch<Rules>], model: &[Variant]) -> Rules {
    for patch in patches {
        for variant in model.iter().filter(|variant| variant.mistake.id == patch.mistake.id) {
            (patch.apply)(&mut rules, variant.index);
        }
    }
    rules
}

/// Something about an input that is known to set off faults. It completes "it fails only when …".
pub type Hazard = Text;

/// The hazards whose conditions hold.
pub fn present<const K: usize>(conditions: [(&'static Hazard, bool); K]) -> Vec<&'static Hazard> {
    conditions.into_iter().filter_map(|(hazard, holds)| holds.then_some(hazard)).collect()
}
