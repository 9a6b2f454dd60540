//! No input may panic, and one that keeps the contest's limits must be solved.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for problem in sangeo::Spell::all() {
        let is_legal = problem.check(input).is_ok_and(|breaches| breaches.is_empty());
        assert!(problem.solve(input).is_ok() || !is_legal);
    }
});
