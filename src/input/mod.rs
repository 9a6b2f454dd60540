//! From the bytes of a file to checked numbers.
//!
//! 1. [`decode()`] finds the encoding.
//! 2. [`Numbers`] are the values and how they fall into lines. Text of digits and blanks alone goes
//!    through a vector scanner ([`clean`]); anything else through the forgiving [`lexer`].
//! 3. A spell asks a [`Reader`] for its header, board and commands, each within its [`Limit`].
//!
//! No position is kept on the way: an error finds its own by lexing the text again.

mod clean;
mod decode;
mod error;
mod lexer;
mod limit;
mod numbers;
mod reader;

pub use decode::{decode, encoding_of};
pub use error::InputError;
pub use limit::{Limit, span};
pub use numbers::Numbers;
pub use reader::{Reader, Scope};
