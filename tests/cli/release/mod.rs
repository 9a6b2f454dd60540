//! What was released keeps working. The fixtures' README says how the release wrote them.

mod commands;
mod encodings;
mod fixtures;
mod generate;
mod json;
mod library;
mod saved;
