//! What the probes reported about one run: each statement that ran, and each value that a variable took.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use serde_json::Value;

use crate::syntax::Outline;

/// Time is counted in events: time `t` is just before `events[t]`.
#[derive(Default)]
pub struct Record {
    pub events: Vec<Event>,
    /// By `function.name`, with no function for a global.
    pub variables: BTreeMap<String, Vec<Version>>,
    /// How much of the time each statement took, in any unit.
    pub profile: Vec<(usize, u64)>,
    /// The index and the size behind Python's `IndexError`.
    pub bad_index: Option<(i64, i64)>,
    /// How many more statements it could have run.
    pub fuel_left: i64,
}

pub struct Event {
    pub statement: usize,
    /// The loops and the calls that are in progress, the outermost first, and then the statement.
    pub context: Rc<[usize]>,
    /// Whether the statement starts here, rather than going on after a call or a turn of its loop.
    pub is_start: bool,
    /// How many calls are in progress.
    pub depth: usize,
}

pub struct Version {
    pub since: usize,
    json: String,
    value: OnceCell<Value>,
}

impl Version {
    pub fn value(&self) -> &Value {
        self.value.get_or_init(|| serde_json::from_str(&self.json).unwrap_or_default())
    }

    pub fn whole_number(&self) -> Option<i64> {
        self.json.parse().ok()
    }
}

impl Record {
    /// A line that makes no sense is passed over, since a crash can cut the last one short.
    pub fn read(bytes: &[u8], outline: &Outline) -> Self {
        let (mut record, mut callers) = (Self::default(), Vec::<Option<Rc<[usize]>>>::new());
        let mut contexts = HashMap::new();
        // Python's probes know lines, and the others statements.
        let statement = |number: &str| match number.parse::<usize>().ok()? {
            line if outline.tree.is_python() => outline.statement_on(line),
            number => number.checked_sub(1).filter(|&nth| nth < outline.statements.len()),
        };
        for (mark, rest) in String::from_utf8_lossy(bytes).lines().filter_map(|line| line.split_at_checked(1)) {
            let last = record.events.last().map(|event| event.context.clone());
            let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
            match (mark, statement(first)) {
                ("@", Some(statement)) => {
                    let caller = callers.last().cloned().flatten();
                    let context = contexts.entry((caller, statement)).or_insert_with_key(|(caller, _)| {
                        let (outer, own) =
                            (caller.as_deref().unwrap_or_default(), &outline.statements[statement].loops);
                        let is_loop = own.last() == Some(&statement);
                        outer.iter().chain(own).copied().chain((!is_loop).then_some(statement)).collect::<Rc<[_]>>()
                    });
                    let is_loop = outline.statements[statement].is_loop();
                    let is_start = !(is_loop && last.is_some_and(|last| last.starts_with(context)));
                    record.events.push(Event { statement, context: context.clone(), is_start, depth: callers.len() });
                }
                (">", _) => callers.push(last),
                ("<", _) => record.events.extend(callers.pop().flatten().map(|context| Event {
                    statement: context[context.len() - 1],
                    context,
                    is_start: false,
                    depth: callers.len(),
                })),
                ("=", _) => {
                    let version =
                        Version { since: record.events.len(), json: second.to_owned(), value: OnceCell::new() };
                    record.variables.entry(first.to_owned()).or_default().push(version);
                }
                ("~", statement) => record.profile.extend(statement.zip(second.parse().ok())),
                ("!", _) => record.bad_index = first.parse().ok().zip(second.parse().ok()),
                ("$", _) => record.fuel_left = first.parse().unwrap_or(0),
                _ => {}
            }
        }
        record
    }

    /// Whether it was stopped for running too many statements.
    pub fn ran_dry(&self) -> bool {
        self.fuel_left < 0
    }

    /// The value that a variable was last seen with.
    pub fn version(&self, variable: &str, time: usize) -> Option<&Version> {
        let versions = self.variables.get(variable)?;
        versions[..versions.partition_point(|version| version.since <= time)].last()
    }
}

pub fn common_start<'a>(one: &'a [usize], other: &[usize]) -> &'a [usize] {
    &one[..one.iter().zip(other).take_while(|(a, b)| a == b).count()]
}
