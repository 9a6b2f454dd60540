//! The parts of a state that can be in doubt one by one: a layer, or each of the forms that make one up.

use crate::problem::board_tracker::hash;
use crate::problem::form::LayerForm;
use crate::problem::snapshot::{Snapshot, fingerprint};

#[derive(Clone)]
pub struct Parts {
    all: Vec<Part>,
    /// For each form.
    of_forms: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Part {
    /// Its place in a snapshot, in which the board comes first.
    layer: usize,
    /// Unless it is the whole layer.
    form: Option<LayerForm>,
}

impl Parts {
    pub fn of(snapshot: &Snapshot, forms: &[LayerForm]) -> Self {
        let is_whole = |&layer: &usize| !forms.iter().any(|form| form.place() == layer && form.is_part());
        let mut all: Vec<_> =
            (0..=snapshot.layers.len()).filter(is_whole).map(|layer| Part { layer, form: None }).collect();
        let part_of = |&form: &LayerForm| {
            all.extend(form.is_part().then_some(Part { layer: form.place(), form: Some(form) }));
            all.iter().rposition(|part| part.layer == form.place()).expect("every layer has one")
        };
        Self { of_forms: forms.iter().map(part_of).collect(), all }
    }

    pub fn of_form(&self, form: usize) -> usize {
        self.of_forms[form]
    }

    pub fn forms_of(&self, part: usize) -> impl Iterator<Item = usize> {
        (0..self.of_forms.len()).filter(move |&form| self.of_forms[form] == part)
    }

    /// Its layer's place among a snapshot's. The board has none.
    pub fn source(&self, part: usize) -> Option<usize> {
        self.all[part].layer.checked_sub(1)
    }

    pub fn fingerprints(&self, snapshot: &Snapshot) -> Vec<u64> {
        let of_part = |part: &Part| match (part.form, part.layer) {
            (Some(form), _) => hash(form.bag(&snapshot.board, &snapshot.layers)),
            (None, 0) => hash(snapshot.board.values()),
            (None, layer) => fingerprint(&snapshot.layers[layer - 1..layer]),
        };
        self.all.iter().map(of_part).collect()
    }

    /// The snapshot with one part from another.
    pub fn grafted(&self, part: usize, snapshot: &Snapshot, donor: &Snapshot) -> Option<Snapshot> {
        if let Some(form) = self.all[part].form {
            return form.written_into(snapshot, &form.bag(&donor.board, &donor.layers));
        }
        let mut grafted = snapshot.clone();
        match self.source(part) {
            None => grafted.board = donor.board.clone(),
            Some(nth) => grafted.layers[nth] = donor.layers[nth].clone(),
        }
        Some(grafted)
    }
}
