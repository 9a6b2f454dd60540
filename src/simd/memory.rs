//! Asks for memory ahead of need, since running out of it later would end the process without a word.

use crate::text::{Text, grouped, text};

/// Less than this is taken for granted.
const LITTLE: usize = 32 << 20;

pub fn has_room_for(bytes: usize) -> Result<(), Text> {
    let mut trial = Vec::<u8>::new();
    // Unless it is seen, the compiler would drop the request and call it a success.
    let is_granted = bytes < LITTLE || std::hint::black_box(&mut trial).try_reserve_exact(bytes).is_ok();
    is_granted.then_some(()).ok_or_else(|| {
        let megabytes = grouped((bytes >> 20) as u64);
        text!(
            "메모리가 부족합니다: 이 입력에는 {megabytes} MB쯤이 더 필요합니다",
            "not enough memory: this input needs about {megabytes} MB more"
        )
    })
}
