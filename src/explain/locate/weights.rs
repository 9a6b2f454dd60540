//! How statements and edits are ranked.
//!
//! None was measured. They are a model's guesses, adjusted on the programs of `tests/corpus`, which a model wrote too.

/// An edit of less weight is unlikely. It often helps by chance, so more is asked of it.
pub const LIKELY_WEIGHT: f32 = 0.45;
/// How much an edit's weight counts beside the answers that it mends, as a power.
pub const WEIGHT_BESIDE_ANSWERS: f32 = 0.3;

/// Where taking code out does as well as adding some, the addition has only switched that code off.
pub const REMOVAL: f32 = 1.6;

/// The power to which the weight of a named mistake's usual cure is raised, and the factor for the code of its phase.
pub const USUAL_CURE: f32 = 0.15;
pub const NAMED_PHASE: f32 = 2.0;
/// How much a statement gains if an edit of it mends every failing input that it was tried on.
pub const MENDING: f32 = 6.0;

/// About the most suspicion that a statement can have.
pub const HIGHEST: f32 = 3.0;
/// For code that ran outside the span: the tables and the set-up that it relies on, and the rest.
pub const SET_UP: f32 = 0.45;
pub const ELSEWHERE: f32 = 0.12;
/// What is left at each remove from the wrong value.
pub const FADING: f32 = 0.85;
/// The counterexample's span counts so many times as much as all the others'.
pub const FOCUS: f32 = 3.0;
/// For running in failing runs rather than passing ones: what every statement has, and what it can gain.
pub const SPECTRUM_BASE: f32 = 0.7;
pub const SPECTRUM_GAIN: f32 = 0.4;
/// Beside 1 for a wrong phase's own code: its tables, the rest of the set-up that it reads, and the statements next to it.
pub const TABLE_OF_PHASE: f32 = 0.8;
pub const READ_BY_PHASE: f32 = 0.3;
pub const BESIDE_PHASE: f32 = 0.4;
/// For the statement that crashed, its guards and its sources.
pub const NEAR_CRASH: f32 = 2.0;
/// For seldom running in a step that goes right.
pub const RARITY: f32 = 2.0;
