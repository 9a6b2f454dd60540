//! The `sangeo` command.

fn main() -> std::process::ExitCode {
    sangeo::run_command_line()
}
