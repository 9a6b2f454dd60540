//! Finds the encoding of a file: UTF-8, UTF-16 or CP949, with or without a byte order mark.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};

/// Never fails: bytes that fit no encoding become U+FFFD, which the caller meets with a position.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(encoding) = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes)) {
        return encoding.decode_with_bom_removal(bytes).0;
    }
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        // The web's EUC-KR is Windows' CP949.
        Err(_) => EUC_KR
            .decode_without_bom_handling_and_without_replacement(bytes)
            .unwrap_or_else(|| String::from_utf8_lossy(bytes)),
    }
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(256)].as_chunks::<2>();
    let mostly_ascii = |unit: fn([u8; 2]) -> u16| {
        2 * pairs.iter().filter(|&&pair| (1..128).contains(&unit(pair))).count() > pairs.len()
    };
    if mostly_ascii(u16::from_le_bytes) { Some(UTF_16LE) } else { mostly_ascii(u16::from_be_bytes).then_some(UTF_16BE) }
}
