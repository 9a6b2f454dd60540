//! A table's entries in the wrong order. Tables that are read together, such as `dx` and `dy`, change together too.

use super::editor::Editor;
use super::weights;
use crate::syntax::Node;
use crate::syntax::grammar::{is_any, is_list, is_number};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{children, descendants_where};

const LONGEST: usize = 11;

pub fn offer(editor: &mut Editor) {
    let nearby: Vec<_> =
        editor.parts_nearby(1).into_iter().map(|(_, part)| part).filter(|&part| is_table(part)).collect();
    for &table in editor.statement().parts.iter().filter(|&&part| is_table(part)) {
        let (size, values) = (children(table).len(), entries(table));
        let is_partner = |other: &&Node<'_>| other.start_byte() > table.end_byte() && children(**other).len() == size;
        let partner = nearby.iter().filter(|other| size > 2 && entries(**other).len() == values.len()).find(is_partner);
        for (weight, order) in orders(size) {
            editor.offer(weight, reordered(editor, table, &order));
            if let Some(&partner) = partner {
                editor.offer(weight, reordered(editor, table, &order).and(reordered(editor, partner, &order)));
            }
        }
        if let Some(&partner) = partner {
            editor.offer(
                weights::SWAP_TABLES,
                values.iter().zip(entries(partner)).map(|(&one, other)| editor.swap(one, other)).collect(),
            );
        }
        // The signs of a whole column, and in a table of pairs the order of its columns.
        let width = values.len() / size;
        for column in 0..width {
            editor.offer(
                weights::NEGATE_COLUMN,
                values.iter().skip(column).step_by(width).map(|&entry| negated(editor, entry)).collect(),
            );
        }
        if width == 2 {
            editor.offer(
                weights::SWAP_COLUMNS,
                values.chunks_exact(2).map(|pair| editor.swap(pair[0], pair[1])).collect(),
            );
        }
    }
}

fn is_entry(node: Node<'_>) -> bool {
    is_number(node) || is_any(node, "unary_operator unary_expression") && children(node).into_iter().all(is_number)
}

fn is_table(node: Node<'_>) -> bool {
    let items = children(node);
    is_list(node)
        && (2..=LONGEST).contains(&items.len())
        && items.into_iter().all(|item| is_entry(item) || is_table(item))
}

fn entries(node: Node<'_>) -> Vec<Node<'_>> {
    let outermost = descendants_where(node, |part| !part.parent().is_some_and(is_entry));
    outermost.into_iter().filter(|&part| is_entry(part)).collect()
}

/// Two items swapped, and the table turned or mirrored, with or without a blank first item.
fn orders(size: usize) -> Vec<(f32, Vec<usize>)> {
    let mut orders = Vec::new();
    for (one, other) in (0..size).flat_map(|one| (one + 1..size).map(move |other| (one, other))) {
        let mut order: Vec<_> = (0..size).collect();
        order.swap(one, other);
        orders.push((
            if size <= 5 || other - one == 1 { weights::SWAP_NEAR_ENTRIES } else { weights::SWAP_ENTRIES },
            order,
        ));
    }
    let blank = size % 2;
    let ring = size - blank;
    for turn in (0..ring).filter(|_| ring > 2) {
        let order = |item: fn(usize, usize, usize) -> usize| {
            (0..blank).chain((0..ring).map(|at| blank + item(at, turn, ring) % ring)).collect()
        };
        orders.push((weights::ROTATE_ENTRIES, order(|at, turn, _| at + turn)));
        orders.push((weights::MIRROR_ENTRIES, order(|at, turn, ring| ring - at + turn)));
    }
    // Up, down, left and right are listed in every order.
    if ring == 4 {
        let all = (0..256).map(|code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let permutations = all.filter(|order| (0..4).all(|item| order.contains(&item)));
        orders.extend(
            permutations
                .map(|order| (weights::PERMUTE_ENTRIES, (0..blank).chain(order.map(|item| blank + item)).collect())),
        );
    }
    orders
}

/// Entry by entry, so that the table keeps its layout.
fn reordered(editor: &Editor, table: Node<'_>, order: &[usize]) -> Splices {
    let items = children(table);
    let moved = order.iter().flat_map(|&from| entries(items[from]));
    let changed = entries(table).into_iter().zip(moved).filter(|&(old, new)| editor.text(old) != editor.text(new));
    changed.map(|(old, new)| Splices::of(old.byte_range(), editor.text(new))).collect()
}

fn negated(editor: &Editor, entry: Node<'_>) -> Splices {
    match editor.text(entry) {
        "0" => Splices::default(),
        text => {
            Splices::of(entry.byte_range(), text.strip_prefix('-').map_or_else(|| format!("-{text}"), str::to_owned))
        }
    }
}
