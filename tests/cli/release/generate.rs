//! The bytes of `gen` at chosen sizes. `pinned_hashes.txt` holds each shape at its own.

use super::fixtures::{FIRST, words};
use crate::support::*;

#[test]
fn the_same_options_give_the_same_bytes() {
    for line in FIRST.lines("gen.txt", 174) {
        let (hash, command) = line.split_once(' ').unwrap();
        assert_eq!(short_hash(&sangeo(&words(command), "").ok()), hash, "{command}");
    }
}
