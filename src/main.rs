//! The `sangeo` command.

/// Explaining a program makes millions of small values, for which the systems' own allocators are slow.
#[cfg(not(target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sangeo::run_command_line()
}
