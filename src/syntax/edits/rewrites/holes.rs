//! The variables that may fill a recipe's holes.
//!
//! | hole | what fills it |
//! | --- | --- |
//! | `$to`, `$from` | a board, and another |
//! | `$list`, `$array` | a list that can grow, and one that cannot |
//! | `$n`, `$first` | the board's side, and its first index |
//! | `$x`, `$y` | numbers that the code is given, such as a command's |
//! | `$row`, `$column` | a cell that it names |
//! | `$out`, `$out2`, `$counts` | numbers that it changes, and a list of them |

use std::collections::HashSet;

use super::wording::{Filling, is_keyed, marked};
use super::{Stretch, is_state};
use crate::syntax::Node;
use crate::syntax::edits::editor::{Editor, distinct, siblings};
use crate::syntax::edits::questions::sizes;
use crate::syntax::edits::tokens::is_numeric;
use crate::syntax::edits::weights;
use crate::syntax::grammar::{element, is_name, is_whole_element};
use crate::syntax::tree::{ancestors, contains};
use crate::syntax::variables::Variable;

/// Of one recipe in one place.
const MOST_FILLINGS: usize = 60;

/// For holes that are filled together: the weight of each choice, and its texts.
type Choices = Vec<(f32, Vec<String>)>;

impl<'t> Stretch<'t> {
    /// The likeliest first.
    pub(super) fn fillings(&self, editor: &Editor<'t>, recipe: &str) -> Vec<(f32, Filling)> {
        let (mut fillings, has) = (vec![(1.0, Filling::new())], |hole| marked(recipe).any(|it| it == hole));
        for (holes, choices) in self.holes(editor).into_iter().filter(|(holes, _)| holes.iter().all(|&it| has(it))) {
            if fillings.first().is_some_and(|(_, done)| done.iter().any(|(hole, _)| *hole == holes[0])) {
                continue;
            }
            let extended = fillings.iter().flat_map(|(weight, done)| {
                let is_new = |text: &String| done.iter().all(|(_, taken)| taken != text);
                choices.iter().filter(move |(_, texts)| texts.iter().all(is_new)).map(move |(share, texts)| {
                    (weight * share, done.iter().cloned().chain(holes.iter().copied().zip(texts.clone())).collect())
                })
            });
            fillings = extended.collect();
            fillings.sort_by(|a, b| b.0.total_cmp(&a.0));
            fillings.truncate(MOST_FILLINGS);
        }
        fillings
    }

    /// A pair of holes comes before its first hole alone.
    fn holes(&self, editor: &Editor<'t>) -> Vec<(&'static [&'static str], Choices)> {
        let is_own = |it: &Variable| self.statements.iter().any(|own| contains(own.node, it.node) && own.is_loop());
        let visible: Vec<_> = editor.variables.iter().copied().filter(|it| !is_own(it)).collect();
        let variables = |fits: &dyn Fn(&Variable) -> bool| {
            let weight = |it: &Variable| match (self.changes.contains(it.name), self.names.contains(it.name)) {
                (true, _) => 1.0,
                (_, true) => weights::ONLY_READ,
                _ => weights::NOT_NAMED,
            };
            visible.iter().filter(|it| fits(it)).map(|it| (weight(it), vec![it.name.to_owned()])).collect::<Vec<_>>()
        };
        let can_grow = |it: &Variable| {
            editor.tree.is_python()
                || it.brackets == 0 && ["vector<int>", "List<Integer>"].iter().any(|kind| it.base.ends_with(kind))
        };
        let is_list = |it: &Variable| is_state(it) && it.rank == 1;
        let is_aliased = |it: &Variable| it.brackets == 0 && !it.base.contains('<');
        let is_board = |it: &Variable| is_state(it) && it.rank == 2 && (it.holds_numbers() || is_aliased(it));
        let boards = variables(&|it| is_board(it) || is_keyed(editor, it.name));
        let changed =
            variables(&|it| it.is_scalar() && !it.is_flag() && !it.is_counter() && self.changes.contains(it.name));
        let sides = sizes(editor, &visible).into_iter().filter(|(_, side)| side.parse::<u32>().is_err());
        let lengths = boards.iter().filter(|_| !editor.tree.language.is_c_family()).map(|(weight, board)| {
            (weights::OWN_LENGTH * weight, editor.pick(format!("len({})", board[0]), format!("{}.length", board[0])))
        });
        let sides: Vec<_> = sides.chain(lengths).map(|(weight, side)| (weight, vec![bracketed(&side)])).collect();
        let (numbers, mut cells) = self.given(editor, &visible);
        let is_side = |number: &String| sides.first().is_some_and(|(_, side)| side[0] == *number);
        let others: Vec<_> = numbers.iter().filter(|number| !is_side(number)).cloned().collect();
        let pairs: Vec<_> = others.windows(2).map(|pair| (1.0, pair.to_vec())).collect();
        cells.extend(pairs.iter().map(|(_, pair)| (weights::NOT_NAMED, pair.clone())));
        let alone = |it: &String| (if is_side(it) { weights::NOT_NAMED } else { 1.0 }, vec![it.clone()]);
        vec![
            (&["$to"], boards.clone()),
            (&["$from"], boards),
            (&["$list"], variables(&|it| is_list(it) && can_grow(it))),
            (&["$array"], variables(&|it| is_list(it) && it.brackets == 1 && it.holds_numbers())),
            (&["$counts"], variables(&|it| it.rank == 1 && it.holds_numbers() && self.changes.contains(it.name))),
            (&["$row", "$column"], distinct(cells)),
            (&["$x", "$y"], pairs),
            (&["$x"], numbers.iter().map(alone).collect()),
            (&["$out"], changed.clone()),
            (&["$out2"], changed),
            (&["$n"], sides.clone()),
            (&["$first"], vec![(1.0, vec!["0".into()]), (weights::ONE_BASED, vec!["1".into()])]),
        ]
    }

    /// The numbers that its block names and that are known where the recipe goes, and the cells among them.
    fn given(&self, editor: &Editor<'t>, visible: &[&Variable]) -> (Vec<String>, Choices) {
        let place = editor.statement().node;
        let is_known = |node: Node<'_>| {
            let mut names = node.subtree().filter(|&part| is_name(part)).map(|name| editor.text(name)).peekable();
            names.peek().is_some() && names.all(|name| visible.iter().any(|it| it.name == name))
        };
        let block = siblings(place).into_iter().take_while(|other| other.start_byte() <= place.start_byte());
        let parts: Vec<_> = block.flat_map(|other| other.subtree()).filter(|&part| is_known(part)).collect();
        let own = parts.iter().filter(|&&it| (is_name(it) || is_whole_element(it)) && is_numeric(editor, it));
        let is_index = |&&part: &&Node<'_>| ancestors(part).any(|it| is_whole_element(it) && is_known(it));
        let (indices, values): (Vec<_>, Vec<_>) = own.partition(is_index);
        let far = visible.iter().filter(|it| it.is_scalar() && self.names.contains(it.name)).map(|it| it.name);
        let (all, mut seen) = (values.into_iter().chain(indices).map(|part| editor.text(part)), HashSet::new());
        let numbers = all.chain(far).filter(|&text| seen.insert(text)).map(str::to_owned).collect();
        let cells = parts.iter().map(|&part| element(part).1).filter(|indices| indices.len() == 2);
        (numbers, cells.map(|pair| (1.0, pair.iter().map(|&it| editor.bracketed(it)).collect())).collect())
    }
}

fn bracketed(text: &str) -> String {
    let is_word = |letter: char| letter.is_alphanumeric() || "_.()".contains(letter);
    if text.chars().all(is_word) { text.to_owned() } else { format!("({text})") }
}
