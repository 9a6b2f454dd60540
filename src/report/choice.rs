//! Which spell a program was taken for, and which files were left alone.

use super::{shell, words};
use crate::examine::Recognition;
use crate::judge::Source;
use crate::spell::Spell;
use crate::spells::names;
use crate::text::{Text, counted, text};

/// For a file whose own name does not say it.
pub fn hinted(spell: &Spell) -> Text {
    text!(
        "폴더 이름이나 첫 주석을 보고 {spell} 풀이로 채점합니다",
        "judged as {spell}, going by its folder or its first comment",
        spell = words::spell(spell)
    )
}

pub fn recognised(source: &Source, &Recognition { spell, tried, fitting, is_mistaken }: &Recognition) -> Text {
    let (name, spell) = (source.name(), words::spell(spell));
    let how = if is_mistaken {
        Text::new("그 문제에서 흔히 나오는 오답과 같습니다", "are those of a common mistake there")
    } else {
        Text::new("맞았습니다", "are right")
    };
    text!(
        "{name}: {spell} 풀이로 채점합니다. 이름에 단서가 없어 문제마다 작은 입력을 넣어 보니, 이 문제 입력 {tried}개 중 {fitting}개의 답이 {how}",
        "{name} is judged as {spell}. Nothing names its problem, so tiny inputs of each were tried: {fitting} of its answers to {tried} of this one's {how}",
        spell = spell,
        how = how
    )
}

pub fn unrecognised(source: &Source) -> Text {
    let (name, all) = (source.name(), names::listed());
    let example = format!("{} judge {} {}", shell::sangeo(), crate::spells::ALL[0].name, shell::source(source));
    text!(
        "{name}: 어느 문제의 풀이인지 알 수 없습니다. 경로와 첫 주석에 단서가 없고, 작은 입력을 넣어 봐도 가려지지 않습니다. `{example}`처럼 마법 이름을 적어 주세요 ({all})",
        "cannot tell which problem {name} is for: neither its path, its first comment nor its answers to tiny inputs say. Name the spell, as in `{example}` ({all})"
    )
}

pub fn passed_over(count: usize) -> Text {
    let files = counted(count, "file");
    text!(
        "다른 문제이거나 어느 문제인지 적혀 있지 않은 파일 {count}개는 실행하지 않았습니다.",
        "Not run: {files} of other problems, or that name none."
    )
}

pub fn none_found(is_changed_only: bool) -> Text {
    if is_changed_only {
        Text::new("바뀐 파일 중에 마법사 상어 풀이가 없습니다.", "No Wizard Shark program has changed.")
    } else {
        Text::new(
            "마법사 상어 풀이를 찾지 못했습니다. 파일이나 폴더 이름, 또는 첫 주석에 문제 번호를 넣어 주세요.",
            "No Wizard Shark program was found. Put the problem's number in a file's or a folder's name, or in its first comment.",
        )
    }
}

pub fn named_otherwise(count: usize) -> Text {
    let files = counted(count, "file");
    text!(
        "파일 {count}개는 다른 문제의 풀이로 보이지만 지정한 마법으로 채점합니다. 마법 이름을 빼면 파일마다 알아서 고릅니다",
        "another problem is named by {files} here; leave the spell out to have each judged as its own"
    )
}
