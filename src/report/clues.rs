//! A sentence for each clue. It says what was seen, and no more.

use crate::examine::Findings;
use crate::explain::causes::Cause;
use crate::explain::clues::Clue;
use crate::explain::locate::Location;
use crate::text::{Text, text};

pub const HEADING: Text = Text::new("단서", "Clues");

/// A proven line leaves no need for them.
pub fn told(findings: &Findings) -> impl Iterator<Item = Text> {
    findings.clues.iter().filter(|_| !findings.location.as_ref().is_some_and(Location::is_proven)).map(clue)
}

pub fn clue(clue: &Clue) -> Text {
    match *clue {
        Clue::OnlyLastNumber { seen, inputs } => {
            text!("넣어 본 입력 {inputs}개에서 {seen}.", "On the {inputs} inputs tried, {seen}.", seen = seen)
        }
        Clue::FirstWrongStep(1) => Text::new(
            "이 반례에서는 1단계만 진행해도 답이 틀립니다.",
            "On this input the answer is wrong already after step 1.",
        ),
        Clue::FirstWrongStep(step) => {
            let before = step - 1;
            text!(
                "이 반례에서 {before}단계까지는 답이 맞고, {step}단계에서 처음 틀립니다.",
                "On this input the answer is right up to step {before}, and first goes wrong at step {step}."
            )
        }
        Clue::OnlyWhen { hazard, failures, passes } => text!(
            "넣어 본 입력 중에서는 {when}만 실패했습니다. 실패한 {failures}개가 모두 그렇고, 그렇지 않은 {passes}개는 모두 통과했습니다.",
            "Of the inputs tried, it failed only when {when}: that is so on all {failures} that fail, and all {passes} others pass.",
            when = hazard,
        ),
        Clue::UsualCause { cause, line } => usual_cause(cause, line),
    }
}

fn usual_cause(cause: Cause, line: usize) -> Text {
    match cause {
        Cause::DeepRecursion => text!(
            "{line}번째 줄에서 재귀가 한도를 넘었습니다. 끝나지 않는 재귀가 아니라면 큐를 쓰는 BFS로 바꾸거나, Python에서는 `sys.setrecursionlimit`을 올리세요.",
            "Recursion passed its limit on line {line}. Unless it is endless, use a queue, or in Python raise `sys.setrecursionlimit`."
        ),
        Cause::NegativeRemainder => text!(
            "{line}번째 줄의 인덱스가 음수이고, 그 줄에 `%`가 있습니다. 이 언어에서는 음수의 나머지가 음수입니다.",
            "The index on line {line} is negative, and the line has a `%`. In this language, the remainder of a negative number is negative."
        ),
        Cause::ListSearch => text!(
            "{line}번째 줄에서 값을 찾거나 지웁니다. 대상이 리스트라면 매번 전체를 훑게 되니 2차원 배열이나 set에 표시하세요.",
            "Line {line} looks for a value, or removes one. If that is in a list, it scans the list each time: mark the cells on a board or in a set."
        ),
        Cause::DeepCopy => text!(
            "{line}번째 줄의 `deepcopy`는 느립니다. 2차원 리스트는 `[row[:] for row in board]`로 복사할 수 있습니다.",
            "The `deepcopy` on line {line} is slow. A list of rows can be copied with `[row[:] for row in board]`."
        ),
        Cause::NewArray => text!(
            "{line}번째 줄이 배열을 통째로 채우거나 복사합니다. 이만큼 자주 해야 하는지 보세요.",
            "Line {line} fills or copies a whole array. See whether it must do that so often."
        ),
    }
}
