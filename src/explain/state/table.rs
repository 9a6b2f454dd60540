//! Any value as a table of numbers, whatever its lists, maps and objects.
//!
//! A path leads down to the records. A row holds the indices and keys on the way, and then the record's numbers:
//! `cells[2][0][5] = Ball(7, 1, 4)` is the row `2 0 5 7 1 4`.

use serde_json::Value;
use tinyvec::TinyVec;

const WIDEST_RECORD: usize = 8;
const LONGEST_PATH: usize = 5;
/// Stands for a number that is not whole, or is too large.
pub const UNKNOWN: i64 = i64::MIN;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turn {
    Each,
    Field(String),
}

/// Thousands of tables are made, and a row of a board or of pieces is short.
pub type Row = TinyVec<[i64; 7]>;

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// How many of the columns are indices or keys.
    pub indices: usize,
}

/// The paths at whose end there is something small enough to be a record.
pub fn paths(value: &Value) -> Vec<Vec<Turn>> {
    let mut found = Vec::new();
    explore(value, &mut Vec::new(), &mut found);
    found
}

fn explore(value: &Value, path: &mut Vec<Turn>, found: &mut Vec<Vec<Turn>>) {
    if entries(value).is_none() && (1..=WIDEST_RECORD).contains(&width(value)) && !found.contains(path) {
        found.push(path.clone());
    }
    let inner: Vec<_> = match value {
        _ if path.len() == LONGEST_PATH => return,
        Value::Object(fields) if entries(value).is_none() => {
            let apart = fields.iter().filter(|(_, field)| !field.is_number() || !path.contains(&Turn::Each));
            apart.map(|(name, field)| (Turn::Field(name.clone()), field)).collect()
        }
        _ => {
            items(value).max_by_key(|(_, item)| weight(item)).map(|(_, item)| (Turn::Each, item)).into_iter().collect()
        }
    };
    for (turn, value) in inner {
        path.push(turn);
        explore(value, path, found);
        path.pop();
    }
}

/// A map is written as `{"": [[key, value], …]}`.
fn entries(value: &Value) -> Option<&Vec<Value>> {
    value.get("")?.as_array()
}

/// Those of a map come with their keys.
fn items(value: &Value) -> impl Iterator<Item = (Option<&Value>, &Value)> {
    let keyed = entries(value).into_iter().flatten().map(|entry| (Some(&entry[0]), &entry[1]));
    keyed.chain(value.as_array().into_iter().flatten().map(|item| (None, item)))
}

fn weight(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(weight).sum(),
        Value::Object(fields) => fields.values().map(weight).sum(),
        value => usize::from(value.is_number()),
    }
}

fn width(value: &Value) -> usize {
    let mut numbers = Vec::new();
    add_numbers(value, &mut numbers);
    numbers.len()
}

/// An object's lists are left out, since they would shift its other fields.
fn add_numbers(value: &Value, row: &mut Vec<i64>) {
    match value {
        Value::Number(number) => row.push(number.as_i64().filter(|it| it.unsigned_abs() < 1 << 40).unwrap_or(UNKNOWN)),
        Value::Array(items) => items.iter().for_each(|item| add_numbers(item, row)),
        Value::Object(fields) => fields.values().filter(|it| !it.is_array()).for_each(|field| add_numbers(field, row)),
        _ => {}
    }
}

impl Table {
    pub fn of(value: &Value, path: &[Turn]) -> Self {
        let mut table = Self::default();
        table.gather(value, path, &mut Vec::new());
        table
    }

    fn gather(&mut self, value: &Value, path: &[Turn], indices: &mut Vec<i64>) {
        match path.split_first() {
            None => {
                let depth = indices.len();
                add_numbers(value, indices);
                if indices.len() > depth {
                    self.indices = depth;
                    self.rows.push(Row::from(&indices[..]));
                    indices.truncate(depth);
                }
            }
            Some((Turn::Field(name), rest)) => self.gather(&value[name], rest, indices),
            Some((Turn::Each, rest)) => {
                let depth = indices.len();
                for (nth, (key, item)) in (0..).zip(items(value)) {
                    match key {
                        Some(key) => add_numbers(key, indices),
                        None => indices.push(nth),
                    }
                    self.gather(item, rest, indices);
                    indices.truncate(depth);
                }
            }
        }
    }

    /// The columns that every row has.
    pub fn width(&self) -> usize {
        self.rows.iter().map(Row::len).min().unwrap_or(0)
    }
}
