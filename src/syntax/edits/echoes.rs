//! One slip made twice: for the row and then for the column, on one line or on two.

use std::collections::BTreeMap;

use super::Edit;
use super::weights;
use crate::syntax::grammar::is_name;
use crate::syntax::tree::{Tree, children, descendants};

const LEAST_WEIGHT: f32 = 0.25;
/// A misunderstanding is repeated further off, so many statements at most, than a slip of the hand is.
const FARTHEST: usize = 25;
const LEAST_DISTANT_WEIGHT: f32 = 0.6;

/// Each edit together with the next one that makes the same change in the same kind of place.
pub fn of(tree: &Tree, edits: &[Edit]) -> Vec<Edit> {
    let mut alike = BTreeMap::<_, Vec<(usize, &Edit)>>::new();
    for edit in edits.iter().filter(|edit| edit.weight >= LEAST_WEIGHT) {
        let [splice] = edit.splices.iter().collect::<Vec<_>>()[..] else { continue };
        let (old, new) = (&tree.code[splice.range.clone()], &*splice.text);
        let node = tree.root().covering(splice.range.clone());
        let Some(parent) = node.parent().filter(|_| !old.is_empty()) else { continue };
        // What is added around the old text, what is taken from around the new, or else both texts.
        // Names may differ in what is taken, as `dx` does from `dy`.
        let own = |(one, other): (&str, &str)| [one, other].map(str::to_owned);
        let unnamed = |around| own(around).map(|text| text.replace(char::is_alphabetic, ""));
        let change = new
            .split_once(old)
            .map(|around| (0, own(around)))
            .or(old.split_once(new).map(|around| (1, unnamed(around))));
        let change = change.filter(|_| node.is_named()).unwrap_or((2, own((old, new))));
        let place = parent.all_children().position(|child| child == node);
        let is_item = children(parent).len() > 1 && matches!(change, (0 | 1, _)) && parent.kind().ends_with("list");
        // Further off, only the same change to the same variable is one misunderstanding.
        let name =
            descendants(node).into_iter().find(|&part| is_name(part)).filter(|_| edit.weight >= LEAST_DISTANT_WEIGHT);
        if let Some(name) = name {
            alike.entry((change.clone(), tree.text(name), None, true)).or_default().push((splice.range.start, edit));
        }
        alike
            .entry((change, parent.kind(), place.filter(|_| !is_item), false))
            .or_default()
            .push((splice.range.start, edit));
    }
    let mut echoes = Vec::new();
    for (&(.., is_distant), group) in &mut alike {
        group.sort_by_key(|&(start, _)| start);
        for [(_, one), (_, other)] in group.array_windows() {
            let factor = match other.statement.abs_diff(one.statement) {
                0..=2 if !is_distant => weights::ECHO,
                3..=FARTHEST if is_distant => weights::DISTANT_ECHO,
                _ => continue,
            };
            let (splices, mut lines) =
                (one.splices.clone().and(other.splices.clone()), [&one.lines[..], &other.lines].concat());
            lines.dedup();
            let weight = factor * one.weight.min(other.weight);
            echoes.extend((!splices.overlap()).then_some(Edit { splices, weight, lines, ..**one }));
        }
    }
    echoes
}
