pub fn save_for_failure(
    _: &crate::spell::Spell,
    _: &crate::runner::Source,
    _: &crate::judge::Report,
    _: &super::console::Console,
) -> Option<std::path::PathBuf> {
    None
}
