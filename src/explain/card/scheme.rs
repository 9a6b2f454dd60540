//! What is looked for in one program: the sites of its problem, and the views that its variables allow.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::course::State;
use super::flow::Flow;
use super::parts::Parts;
use super::rows::Rows;
use crate::explain::state::View;
use crate::problem::Problem;
use crate::problem::form::LayerForm;
use crate::problem::layer::{self, Sought};

/// What is the same for every run of one program.
pub struct Scheme {
    pub problem: &'static Problem,
    pub forms: Vec<LayerForm>,
    pub parts: Parts,
    pub flow: Rc<Flow>,
    /// In the order of their rows.
    pub sites: Vec<Site>,
    /// The main layer at the end of a step, which the next step reads. It always has a slot.
    pub carried: usize,
    pub views: Vec<View>,
}

#[derive(Clone, Copy)]
pub struct Site {
    pub row: usize,
    pub form: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub view: usize,
    pub stop: usize,
    /// The first stop by which the program has worked this value out.
    pub ready: usize,
}

/// For each site.
pub type Binding = [Option<Slot>];

impl Scheme {
    pub fn answer_row(&self) -> usize {
        self.problem.phases.len() + 1
    }

    /// Whether a fault can change how many steps a run has.
    pub fn is_open_ended(&self) -> bool {
        self.problem.is_open_ended() && self.flow.finale.is_empty()
    }

    /// The answer, and the phases just before it that leave nothing to look at.
    pub fn closing_rows(&self) -> Rows {
        (self.sites.last().map_or(0, |site| site.row) + 1..=self.answer_row()).collect()
    }

    pub fn variables(&self, binding: &Binding) -> Vec<String> {
        let names: BTreeSet<_> = binding.iter().flatten().map(|slot| &self.views[slot.view].variable).collect();
        names.into_iter().cloned().collect()
    }

    /// Whether the start has a hand in the part. What is read and never sought counts as a command does.
    pub fn is_set_up(&self, part: usize, start: &State) -> bool {
        let Some(nth) = self.parts.forms_of(part).next() else {
            let layer = self.parts.source(part).map(|nth| &start.snapshot.layers[nth]);
            let is_written = self.flow.writes.iter().any(|writes| writes.contains_key(&part));
            return is_written && matches!(layer, Some(layer::State::Total(_, value)) if *value != 0);
        };
        let form = self.forms[nth];
        let is_blank = start.bags[nth].bag.0.is_empty() && !form.is_main() && (form.is_part() || !form.says_little());
        let is_optional = nth > 0 && matches!(form.layer.sought, Sought::Maybe);
        self.sites.iter().any(|site| site.row == 0 && site.form == nth) && !is_blank && !is_optional
    }
}
