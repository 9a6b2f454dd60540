//! A learner's source as a syntax tree, and copies of it with our own code put in. No line ever moves.

pub mod line_marks;
mod statements;
mod tree;

pub use self::tree::Tree;
