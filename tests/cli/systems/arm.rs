//! sangeo for Arm under qemu. The C and C++ that it builds are for Arm too; Python is the machine's own.

use super::course::{C, CPP, PYTHON, System};
use super::{built_for, preferring};
use crate::support::*;

const QEMU: [&str; 3] = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"];

/// The kernel cannot start what the compiler links, so a script takes its place. AddressSanitizer crawls under
/// qemu, so it is refused, and the checked build falls back on traps.
fn cross_compiler(name: &str) -> String {
    format!(
        r#"case "$*" in *-fsanitize=address*) exit 1;; esac
        aarch64-linux-gnu-{name} "$@" || exit
        case " $* " in *" -c "* | *" c++-header "*) exit;; esac
        for word; do [ "$last" = -o ] && out=$PWD/$word; last=$word; done
        [ -n "$out" ] || exit 0
        mv "$out" "$out.arm" && printf '#!/bin/sh\nexec {} "%s"' "$out.arm" >"$out" && chmod +x "$out"; exit; :"#,
        QEMU.join(" ")
    )
}

fn arm() -> System {
    System::new(|desk| {
        ["g++", "gcc"].into_iter().for_each(|name| desk.stand_in(name, &cross_compiler(name)));
        let mut command = desk.command(QEMU[0], &QEMU[1..]);
        command.arg(built_for("aarch64-unknown-linux-gnu", "sangeo"));
        preferring(&desk.path("bin"), command)
    })
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn python() {
    arm().takes(&PYTHON);
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn cpp() {
    arm().takes(&CPP);
}

/// Arm itself answers it with 0.
#[test]
#[ignore = "needs scripts/test --systems"]
fn a_division_by_zero_in_c_crashes() {
    let ran = arm().judge(&Desk::with(C.file, edited(C.code, &[C.crash])), &[C.file, "--no-hints"]);
    assert!(ran.out.starts_with("runtime error") && ran.out.contains("division by zero"), "{ran:#?}");
}
