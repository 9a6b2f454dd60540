//! A busy machine gives the same report as an idle one.

use std::sync::atomic::{AtomicBool, Ordering};

use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};
use serde_json::Value;

use crate::slips::with_slips;
use crate::support::*;

/// Threads and children inherit the one core that this thread keeps to.
fn beside_ten_busy_loops<T>(work: impl FnOnce() -> T) -> T {
    struct Done<'a>(&'a AtomicBool);
    impl Drop for Done<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Relaxed);
        }
    }
    let (mut core, is_done) = (CpuSet::new(), AtomicBool::new(false));
    core.set(sched_getcpu());
    sched_setaffinity(None, &core).unwrap();
    std::thread::scope(|scope| {
        let _done = Done(&is_done);
        for _ in 0..10 {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        work()
    })
}

/// Built beforehand, since a starved compiler only makes the test long.
fn built(code: &str) -> Desk {
    let desk = Desk::with("a.cpp", code);
    finish(desk.command("g++", &["-O2", "a.cpp", "-o", "a"]), b"").ok();
    desk
}

#[test]
#[ignore = "needs g++"]
fn an_endless_loop_is_no_sleep() {
    let desk = built("int main() { for (volatile int i = 0;; i = 0); }");
    let ran = beside_ten_busy_loops(|| desk.run(&["judge", "tornado", "--time-limit=0.1", "--", "./a"]));
    assert!(ran.out.contains("endless loop") && !ran.out.contains("sleep"), "{ran:#?}");
}

#[test]
#[ignore = "needs g++"]
fn a_starved_program_is_waited_for_and_gets_the_same_report() {
    // On the user's own input, it uses most of its time.
    let spin = "if (n == 21) while (clock() < CLOCKS_PER_SEC / 7);\n    cout <<";
    let code = edited(&with_slips("tornado", &["spread-overwrites"]), &[("cout <<", spin)]);
    let desk = built(&format!("#include <ctime>\n{code}"));
    desk.put("mine.txt", format!("21\n{}", "0 ".repeat(21 * 21)));
    let report = || {
        let flags = ["--no-hints", "--time-limit=0.2", "--input=mine.txt", "--", "./a"];
        let (mut report, _) = desk.judge("tornado", &flags);
        std::fs::remove_dir_all(desk.path(".sangeo")).unwrap();
        (report["cpu_seconds"], report["peak_bytes"]) = (Value::Null, Value::Null);
        report
    };
    let idle = report();
    assert!(idle["verdict"] == "wrong_answer" && idle["tests_passed"] != 0, "{idle}");
    assert_eq!(beside_ten_busy_loops(report), idle);
}
