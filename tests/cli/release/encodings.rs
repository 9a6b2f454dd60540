//! The forms and encodings of inputs, sources and logs.

use super::fixtures::FIRST;
use crate::support::*;

/// Each with the byte order mark that it starts with, if any.
const ENCODINGS: [(&str, &str); 7] = [
    ("utf-8", ""),
    ("utf-8", "\u{feff}"),
    ("utf-16le", ""),
    ("utf-16le", "\u{feff}"),
    ("utf-16be", ""),
    ("utf-16be", "\u{feff}"),
    ("cp949", ""),
];

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    match encoding {
        "utf-8" => text.into(),
        "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "cp949" => encoding_rs::EUC_KR.encode(text).0.into_owned(),
        other => panic!("no encoding is called {other}"),
    }
}

#[test]
fn every_form_of_input_keeps_its_answer() {
    for record in FIRST.records("forms.jsonl", 247) {
        let [spell, text, encoding, answer] =
            ["spell", "text", "encoding", "answer"].map(|key| record[key].as_str().unwrap());
        let input = encode(text, encoding);
        let ran = sangeo(&["solve", spell], &input);
        assert!(ran.code == 0 && ran.out == answer, "{record}: {ran:#?}");
        assert_eq!(spell.parse::<sangeo::Spell>().unwrap().solve(input).unwrap(), answer, "{record}");
    }
}

#[test]
fn a_source_keeps_its_hangul_in_every_encoding() {
    for (encoding, mark) in ENCODINGS {
        let source = format!("{mark}fn main() {{\r\n    print!(\"상어\");\r\n}}\r\n");
        let (report, _) = Desk::with("a.rs", encode(&source, encoding)).judge("rain", &["a.rs", "--no-hints"]);
        assert_eq!(report["counterexample"]["actual"], "상어", "{encoding} {mark:?}: {report}");
    }
}

#[test]
fn a_log_is_read_in_every_encoding() {
    let desk = FIRST.desk_with(&[]);
    for (encoding, mark) in ENCODINGS {
        desk.put("log", encode(&format!("{mark}복사 뒤\r\n{}", desk.get("wrong.log")), encoding));
        let report = desk.run(&["diff", "rain", "rain.txt", "--log", "log", "--json"]).json();
        assert_eq!(report["difference"]["line"], 2, "{encoding} {mark:?}: {report}");
    }
}
