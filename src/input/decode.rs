//! Finds the encoding of a file: UTF-8, UTF-16 or CP949, with or without a byte order mark.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Never fails: bytes that fit no encoding become U+FFFD, which the caller meets with a position.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode_with_bom_removal(bytes).0
}

pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // The web's EUC-KR is Windows' CP949.
    let is_cp949 = || {
        str::from_utf8(bytes).is_err() && EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.or_else(|| unmarked_utf16(bytes)).unwrap_or_else(|| if is_cp949() { EUC_KR } else { UTF_8 })
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(256)].as_chunks::<2>();
    let mostly_ascii = |unit: fn([u8; 2]) -> u16| {
        2 * pairs.iter().filter(|&&pair| (1..128).contains(&unit(pair))).count() > pairs.len()
    };
    if mostly_ascii(u16::from_le_bytes) { Some(UTF_16LE) } else { mostly_ascii(u16::from_be_bytes).then_some(UTF_16BE) }
}
