//! How likely each kind of edit is to mend a program, from 1 for a `<` in place of `<=` downwards.
//!
//! None was measured. They are a model's guesses at how often people make each slip, adjusted on the programs of
//! `tests/corpus`, which a model wrote too. They only order the search, and say how many inputs a proof needs. Some are
//! factors, by which an edit is likelier or less likely in some place.

// Conditions
pub const DROP_HALF_OF_TEST: f32 = 0.8;
pub const SWAP_HALVES_OF_TEST: f32 = 0.15;
pub const DROP_END_OF_CHAIN: f32 = 0.3;
pub const NEGATE_TEST: f32 = 0.3;
pub const IN_LOOP_HEAD: f32 = 0.4;
pub const OTHER_JOINER: f32 = 0.35;
pub const REPLACE_TEST: f32 = 0.15;
pub const GUARD_THAT_RETURNS: f32 = 0.35;
pub const GUARD_THAT_CONTINUES: f32 = 0.45;
pub const GUARD_THAT_BREAKS: f32 = 0.3;
pub const ENCLOSE_LONG_BLOCK: f32 = 0.2;
pub const ENCLOSE_BLOCK: f32 = 0.4;
pub const COMPLETE_BOUNDS: f32 = 0.8;
pub const ADD_LOWER_BOUND: f32 = 0.8;
pub const TEST_OTHER_AXIS: f32 = 0.6;

// The same edit in two places
pub const ECHO: f32 = 0.6;
pub const DISTANT_ECHO: f32 = 0.6;

// Missing statements
pub const OUTSIDE_BLOCK: f32 = 0.4;
pub const ADD_BREAK: f32 = 0.3;
pub const ADD_CONTINUE: f32 = 0.3;
pub const ADD_RETURN: f32 = 0.2;
pub const RESET_OWN_SCALAR: f32 = 0.45;
pub const RESET_COUNTER: f32 = 0.05;
pub const RESET_SCALAR: f32 = 0.35;
pub const RESET_LIKELY_CONTAINER: f32 = 0.7;
pub const RESET_CONTAINER: f32 = 0.6;
pub const RESET_OTHER_CONTAINER: f32 = 0.25;
pub const OWN_PLACE: f32 = 0.7;
pub const WRITE_SAME_BOARD: f32 = 0.4;
pub const WRITE_OTHER_BOARD: f32 = 0.3;
pub const COPY_CELL: f32 = 0.4;
pub const SET_CELL_TO_ONE: f32 = 0.5;
pub const RAISE_CELL: f32 = 0.4;
pub const LOWER_CELL: f32 = 0.3;
pub const LOWER_CELL_BY_TWO: f32 = 0.2;
pub const ADD_TO_SET: f32 = 0.6;
pub const ADD_INCREMENT: f32 = 0.3;
pub const ADD_DECREMENT: f32 = 0.2;
pub const ASSIGN_RELATED: f32 = 0.3;
pub const LEAST_RELATEDNESS: f32 = 0.4;
pub const ASSIGN_OTHER: f32 = 0.1;
pub const ADD_OTHER: f32 = 0.06;
pub const REPEAT_OWN_CALL: f32 = 0.35;
pub const REPEAT_STATEMENT: f32 = 0.2;
pub const REPEAT_GUARDED_BLOCK: f32 = 0.25;
pub const REPEAT_BLOCK: f32 = 0.5;

// Statements that are misplaced, or too many
pub const REMOVE_LOOP: f32 = 0.3;
pub const REMOVE_STATEMENT: f32 = 0.7;
pub const UNSHADOW: f32 = 0.8;
pub const MOVE: f32 = 0.8;
pub const EACH_LINE_MOVED: f32 = 0.85;
pub const MOVE_WITH_ITS_SOURCE: f32 = 0.4;
pub const MOVE_DECLARATION: f32 = 0.1;
pub const MOVE_AMONG_SIBLINGS: f32 = 0.5;
pub const MOVE_INTO_BLOCK: f32 = 0.5;
pub const FAR_END_OF_BLOCK: f32 = 0.3;
pub const MOVE_FIRST_OUT: f32 = 0.6;
pub const MOVE_OUT: f32 = 0.25;
pub const MOVE_LAST_OUT: f32 = 0.7;
pub const MOVE_THE_REST: f32 = 0.3;
pub const IF_TO_WHILE: f32 = 0.35;
pub const DROP_IF: f32 = 0.5;
pub const IF_TO_ELSE_IF: f32 = 0.4;
pub const DROP_ELSE: f32 = 0.4;

// Names
pub const SWAP_NEIGHBOURS: f32 = 0.8;
pub const SWAP_NAMES: f32 = 0.3;
pub const UNLIKE_NAME: f32 = 0.6;
pub const LEAST_NEARNESS_OF_BOARD: f32 = 0.5;
pub const LEAST_NEARNESS: f32 = 0.2;
pub const COMMON_KIND_OF_NAME: f32 = 0.55;
pub const NAME_TO_NUMBER: f32 = 0.08;
pub const OTHER_MEMBER: f32 = 0.7;
pub const VALUE_TO_NAME: f32 = 0.2;
pub const PART_TO_NAME: f32 = 0.1;
pub const VALUE_TO_NEARBY_PART: f32 = 0.2;
pub const PART_TO_NEARBY_PART: f32 = 0.07;
pub const LEAST_JOINT_NEARNESS: f32 = 0.15;
pub const PART_TO_DIFFERENCE: f32 = 0.06;
pub const SWAP_THROUGHOUT: f32 = 0.6;
pub const RENAME_THROUGHOUT: f32 = 0.4;

// Known patterns
pub const WRAP_INDEX: f32 = 0.5;
pub const WRAP_BOTH_INDICES: f32 = 0.6;
pub const ADD_REMAINDER: f32 = 0.3;
pub const FLOOR_AT_ZERO: f32 = 0.1;
pub const KEEP_BEST: f32 = 0.3;
pub const LIST_TO_SET: f32 = 0.4;
pub const DEDUPLICATE: f32 = 0.3;
pub const START_EMPTY: f32 = 0.5;
pub const SKIP_AN_END: f32 = 0.25;
pub const STOP_WRAPPING: f32 = 0.6;
pub const TRUNCATE: f32 = 0.15;
pub const READ_FROM_COPY: f32 = 0.35;
pub const SPLIT_LOOP: f32 = 0.25;
pub const ENLARGE_FOURFOLD: f32 = 0.95;
pub const ENLARGE_GREATLY: f32 = 0.9;
pub const WIDEN_TYPE: f32 = 0.6;

// What an added test may ask
pub const OPPOSITE_QUESTION: f32 = 0.7;
pub const CELL_IS_SET: f32 = 0.5;
pub const CELL_IS_EMPTY: f32 = 0.4;
pub const NEW_SCALAR: f32 = 0.8;
pub const SCALAR: f32 = 0.3;
pub const SCALAR_IS_ZERO: f32 = 0.3;
pub const HAS_ITEMS: f32 = 0.2;
pub const HAS_NO_ITEMS: f32 = 0.02;
pub const BOUNDS_OF_COUNTERS: f32 = 0.15;
pub const BOUNDS: f32 = 0.6;
pub const BOUNDS_OF_ARGUMENTS: f32 = 0.4;
pub const BOTH_BOUNDS: f32 = 0.9;
pub const ONE_BOUND: f32 = 0.3;
pub const SECOND_SIZE: f32 = 0.4;
pub const THIRD_SIZE: f32 = 0.2;
pub const SAME_CELL: f32 = 0.15;
pub const MEMBERSHIP: f32 = 0.12;
pub const NEARBY_TEST: f32 = 0.4;
pub const DISTANT_TEST: f32 = 0.15;

// Copies and references
pub const UNSHARE_ROWS: f32 = 0.9;
pub const DEEPEN_COPY: f32 = 0.7;
pub const ADD_COPY: f32 = 0.2;
pub const COPY_ROWS: f32 = 0.9;
pub const COPY_CELLS: f32 = 0.8;
pub const COPY_OBJECT: f32 = 0.6;
pub const COPY_ARRAY: f32 = 0.7;
pub const DROP_REFERENCE: f32 = 0.3;
pub const ADD_REFERENCE: f32 = 0.7;

// What fills a recipe's holes
pub const REPLACE_CALL: f32 = 0.4;
pub const ONLY_READ: f32 = 0.8;
pub const NOT_NAMED: f32 = 0.3;
pub const OWN_LENGTH: f32 = 0.6;
pub const ONE_BASED: f32 = 0.5;

// Tables
pub const SWAP_TABLES: f32 = 0.6;
pub const NEGATE_COLUMN: f32 = 0.5;
pub const SWAP_COLUMNS: f32 = 0.5;
pub const SWAP_NEAR_ENTRIES: f32 = 0.6;
pub const SWAP_ENTRIES: f32 = 0.3;
pub const ROTATE_ENTRIES: f32 = 0.35;
pub const MIRROR_ENTRIES: f32 = 0.45;
pub const PERMUTE_ENTRIES: f32 = 0.2;

// Single tokens
pub const NEAR_FRACTION: f32 = 0.6;
pub const OTHER_FRACTION: f32 = 0.7;
pub const OFF_BY_ONE: f32 = 0.9;
pub const TO_ZERO_OR_ONE: f32 = 0.3;
pub const TO_MINUS_ONE: f32 = 0.2;
pub const OFF_BY_TWO: f32 = 0.25;
pub const NEGATE_ENTRY: f32 = 0.9;
pub const NEGATE_NUMBER: f32 = 0.2;
pub const DOUBLE_OR_HALVE: f32 = 0.15;
pub const TIMES_TEN: f32 = 0.08;
pub const OTHER_NUMBER: f32 = 0.3;
pub const IN_COMPARISON: f32 = 0.5;
pub const IN_INDEX: f32 = 0.4;
pub const IN_ASSIGNMENT: f32 = 0.4;
pub const IN_LIST: f32 = 0.3;
pub const IN_PRODUCT: f32 = 0.15;
pub const NEGATE_OR_DOUBLE: f32 = 0.15;
pub const HALVE: f32 = 0.1;
pub const ADD_NAME: f32 = 0.12;
pub const DROP_TERM: f32 = 0.7;
pub const DROP_FIRST_TERM: f32 = 0.4;
pub const DROP_LEFT_OPERAND: f32 = 0.1;
pub const DROP_WRAPPED_STEP: f32 = 0.45;
pub const SWAP_OPERANDS: f32 = 0.3;
pub const DROP_SIGN: f32 = 0.9;
pub const DROP_CALL: f32 = 0.25;
pub const REGROUP: f32 = 0.3;
