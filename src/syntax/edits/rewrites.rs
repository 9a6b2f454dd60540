//! A phase's work replaced by a [recipe](crate::problem::recipe), with its holes filled in every likely way.
//!
//! | hole | what fills it |
//! | --- | --- |
//! | `$to`, `$from` | a board, and another |
//! | `$list`, `$array` | a list that can grow, and one that cannot |
//! | `$n`, `$first` | the board's side, and its first index |
//! | `$x`, `$y` | numbers that the code is given, such as a command's |
//! | `$row`, `$column` | a cell that it names |
//! | `$out`, `$out2`, `$counts` | numbers that it changes, and a list of them |

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::Edit;
use super::editor::{Editor, distinct, is_in_block, siblings};
use super::questions::sizes;
use super::tokens::is_numeric;
use super::weights;
use crate::syntax::Node;
use crate::syntax::grammar::{element, is_declaration, is_jump, is_name, is_whole_element, target};
use crate::syntax::outline::{Outline, Statement};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{ancestors, children, contains};
use crate::syntax::variables::Variable;

/// Of one recipe in one place.
const MOST_FILLINGS: usize = 60;
const READING: [&str; 7] = ["input(", "readline", "readLine", "scanf", "cin", ".next", "Tokenizer"];

/// Holes, each with its text.
type Filling = Vec<(&'static str, String)>;
/// For holes that are filled together: the weight of each choice, and its texts.
type Choices = Vec<(f32, Vec<String>)>;

/// Statements of one block that a recipe may replace. It goes where the last of them stood.
struct Stretch<'t> {
    statements: Vec<&'t Statement<'t>>,
    /// What they name and what they change, with all that they set running.
    names: HashSet<&'t str>,
    changes: HashSet<&'t str>,
    /// How many statements those are.
    size: usize,
}

/// `code` is the statements of the phases that the recipes do. The likeliest come first.
pub fn all(outline: &Outline, code: &BTreeSet<usize>, recipes: &[String]) -> Vec<Edit> {
    let (wanted, beneath): (Vec<_>, _) = (code.iter().copied().collect(), outline.beneath());
    let mut editor = Editor::new(outline, &wanted);
    for prints in [false, true] {
        let own: Vec<_> = recipes.iter().filter(|recipe| recipe.contains("print") == prints).collect();
        for numbers in stretches(&editor, code, &beneath, prints).iter().filter(|_| !own.is_empty()) {
            editor.turn_to(numbers[numbers.len() - 1]);
            let stretch = Stretch::of(outline, numbers, &beneath);
            // A recipe does the whole of its phases, and so should replace most of their code.
            let share = stretch.size as f32 / code.len() as f32;
            own.iter().for_each(|recipe| stretch.offer(&mut editor, share.min(1.0), recipe));
        }
    }
    let (mut edits, mut seen) = (editor.edits, HashSet::new());
    edits.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    edits.retain(|edit| outline.reach.allows(outline.tree, &edit.splices) && seen.insert(edit.splices.clone()));
    edits
}

/// In each block: all the work, that which is about boards and lists, and each loop by itself.
/// What only reads the input or gives a name its value stays, since later code may need it.
fn stretches(editor: &Editor, code: &BTreeSet<usize>, beneath: &[Vec<usize>], prints: bool) -> BTreeSet<Vec<usize>> {
    let (outline, all) = (editor.outline, &editor.outline.statements);
    let is_repeated = |nth: usize| all[nth].loops.iter().any(|outer| *outer != nth && code.contains(outer));
    let is_work = |nth: usize| {
        let statement @ Statement { node, .. } = &all[nth];
        let is_binding = children(*node).pop().and_then(target).is_some_and(|changed| !is_whole_element(changed));
        let is_reading = beneath[nth].is_empty() && READING.iter().any(|word| editor.text(*node).contains(word));
        let is_kept = is_declaration(*node) || is_jump(*node) || statement.is_preamble() || is_reading;
        match statement.is_output(editor.tree) {
            true => prints,
            false => !is_kept && (!is_binding || !beneath[nth].is_empty()),
        }
    };
    let is_placed = |nth: usize| is_in_block(all[nth].node) && editor.opens_its_line(all[nth].node);
    let work: Vec<_> = code.iter().copied().filter(|&it| !is_repeated(it) && is_placed(it) && is_work(it)).collect();
    let is_about_state = |&nth: &usize| {
        let names = Stretch::of(outline, &[nth], beneath).names;
        all[nth].is_output(editor.tree) || outline.variables.iter().any(|it| is_state(it) && names.contains(it.name))
    };
    let blocks = work.iter().flat_map(|&nth| {
        let block: Vec<_> =
            work.iter().copied().filter(|&it| all[it].node.parent() == all[nth].node.parent()).collect();
        [block.iter().copied().filter(is_about_state).collect(), block, vec![nth]]
    });
    let is_whole = |stretch: &Vec<usize>| {
        stretch.iter().any(|&nth| all[nth].is_loop() || all[nth].is_mere_call() && !beneath[nth].is_empty())
            && stretch.iter().any(|&nth| all[nth].is_output(editor.tree)) == prints
    };
    blocks.filter(is_whole).collect()
}

fn is_state(variable: &Variable) -> bool {
    variable.rank > 0 && !variable.is_table() && !variable.is_flag()
}

impl<'t> Stretch<'t> {
    fn of(outline: &'t Outline<'t>, numbers: &[usize], beneath: &[Vec<usize>]) -> Self {
        let (mut pending, mut reached) = (numbers.to_vec(), HashSet::new());
        while let Some(nth) = pending.pop() {
            pending.extend(beneath[nth].iter().filter(|_| !reached.contains(&nth)));
            reached.insert(nth);
        }
        let reached = reached.iter().map(|&nth| &outline.statements[nth]);
        Self {
            size: reached.len(),
            statements: numbers.iter().map(|&nth| &outline.statements[nth]).collect(),
            names: reached.clone().flat_map(|it| &it.names).copied().collect(),
            changes: reached.flat_map(|it| &it.changes).copied().collect(),
        }
    }

    fn offer(&self, editor: &mut Editor<'t>, share: f32, recipe: &str) {
        let (last, others) = self.statements.split_last().expect("it has a loop or a call");
        let removed: Splices = others.iter().map(|other| editor.removing(other.node)).collect();
        // A call that is replaced leaves its function behind, unused.
        let tidiness = if self.statements.iter().any(|it| it.is_loop()) { 1.0 } else { weights::REPLACE_CALL };
        let recipe = in_own_words(editor, recipe);
        for (weight, filling) in self.fillings(editor, &recipe) {
            let code = filled(editor, &recipe, &filling).replace('\n', &format!("\n{}", editor.indent(last.node)));
            let splices = removed.clone().and(Splices::of(last.node.byte_range(), code));
            editor.offer_at(share * tidiness * weight, splices, vec![self.statements[0].line]);
        }
    }

    fn fillings(&self, editor: &Editor<'t>, recipe: &str) -> Vec<(f32, Filling)> {
        let (mut fillings, has) = (vec![(1.0, Filling::new())], |hole| marked(recipe).any(|it| it == hole));
        for holes in self.holes(editor).into_iter().filter(|(holes, _)| holes.iter().all(|&hole| has(hole))) {
            let (holes, choices) = holes;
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
        vec![
            (&["$to"], boards.clone()),
            (&["$from"], boards),
            (&["$list"], variables(&|it| is_list(it) && can_grow(it))),
            (&["$array"], variables(&|it| is_list(it) && it.brackets == 1 && it.holds_numbers())),
            (&["$counts"], variables(&|it| it.rank == 1 && it.holds_numbers() && self.changes.contains(it.name))),
            (&["$row", "$column"], distinct(cells)),
            (&["$x", "$y"], pairs),
            (
                &["$x"],
                numbers
                    .iter()
                    .map(|it| (if is_side(it) { weights::NOT_NAMED } else { 1.0 }, vec![it.clone()]))
                    .collect(),
            ),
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

static MARKED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[$@]\w+").expect("it is fixed"));

fn marked(recipe: &str) -> impl Iterator<Item = &str> {
    MARKED.find_iter(recipe).map(|word| word.as_str())
}

fn bracketed(text: &str) -> String {
    let is_word = |letter: char| letter.is_alphanumeric() || "_.()".contains(letter);
    if text.chars().all(is_word) { text.to_owned() } else { format!("({text})") }
}

/// Whether it is a dictionary of Python's whose keys are cells.
fn is_keyed(editor: &Editor, name: &str) -> bool {
    editor.tree.is_python() && editor.tree.code.contains(&format!("{name}[("))
}

/// In the program's language and indentation, and with names that it does not use here.
fn in_own_words(editor: &Editor, recipe: &str) -> String {
    static ARRAY: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"int (@\w+)((\[\d+\])+) = \{0\}").expect("it is fixed"));
    let in_java = |array: &Captures| {
        format!("int{} {} = new int{}", "[]".repeat(array[2].matches('[').count()), &array[1], &array[2])
    };
    let recipe = match editor.tree.is_java() {
        true => ARRAY.replace_all(recipe, in_java).replace("printf(", "System.out.printf("),
        false => recipe.to_owned(),
    };
    let place = editor.statement().node;
    let rest = place.start_byte()..place.parent().map_or(0, |block| block.end_byte());
    let is_taken = |name: &str| {
        let is_in_the_way = |it: &Variable| match it.is_counter() {
            true => ancestors(it.node)
                .take(3)
                .any(|head| head != place && head.kind().contains("for") && contains(head, place)),
            false => it.scope.contains(&rest.start) || it.scope.end == rest.end,
        };
        editor.outline.variables.iter().any(|it| it.name == name && is_in_the_way(it))
            || editor.outline.statements.iter().any(|it| it.function == Some(name))
    };
    let named = MARKED.replace_all(&recipe, |word: &Captures| match word[0].strip_prefix('@') {
        Some(name) => std::iter::once(name.to_owned())
            .chain((2..).map(|nth| format!("{name}{nth}")))
            .find(|it| !is_taken(it))
            .unwrap_or_default(),
        None => word[0].to_owned(),
    });
    let lines = named.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| line.replace("    ", editor.step)).collect::<Vec<_>>().join("\n")
}

fn filled(editor: &Editor, recipe: &str, filling: &Filling) -> String {
    static CELL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\$to|\$from)\[([^\[\]]*)\]\[([^\[\]]*)\]").expect("it is fixed"));
    let text = |hole: &str| filling.iter().find(|(own, _)| *own == hole).map_or("", |(_, text)| text);
    let recipe = CELL.replace_all(recipe, |cell: &Captures| match is_keyed(editor, text(&cell[1])) {
        true => format!("{}[{}, {}]", &cell[1], &cell[2], &cell[3]),
        false => cell[0].to_owned(),
    });
    let plain = match text("$first") {
        "0" => recipe.replace(" + $first", "").replace(" - $first", "").replace("[$first:]", "[:]"),
        _ => recipe.into_owned(),
    };
    MARKED.replace_all(&plain, |hole: &Captures| text(&hole[0]).to_owned()).into_owned()
}
