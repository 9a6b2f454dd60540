//! What the runs show about a failure that no known mistake explains.

use std::collections::HashSet;

use super::bench::{Bench, Fault, Trial};
use super::suite::Test;
use crate::mistake::Hazard;
use crate::runner::{Ending, Halt, Language, Python};
use crate::text::{Text, text};

/// "It fails only when …" needs this many failures with the condition, and as many passes without.
const LEAST_EVIDENCE: usize = 5;
/// Finding the first wrong step takes a run for each step before it.
const MOST_STEPS_SEARCHED: usize = 12;

pub fn gather(bench: &mut Bench, counterexample: &Trial, fault: &Fault) -> Result<Vec<Text>, Halt> {
    let mut clues = Vec::new();
    if *fault == Fault::Wrong {
        clues.extend(only_the_last_number(bench));
        clues.extend(first_wrong_step(bench, &counterexample.test)?);
    }
    let mut seen = HashSet::new();
    let distinct =
        bench.trials.iter().filter(|trial| trial.test.input.len() < 1 << 16 && seen.insert(&trial.test.input));
    let runs: Vec<_> = distinct.map(|trial| (bench.fault(trial), trial.test.case.hazards())).collect();
    let mut has_hint = false;
    for hazard in counterexample.test.case.hazards() {
        let has = |hazards: &[&Hazard]| hazards.iter().any(|&other| std::ptr::eq(other, hazard));
        let failures = || runs.iter().filter(|(other, _)| other.as_ref() == Some(fault));
        let passes_without = runs.iter().filter(|(fault, hazards)| fault.is_none() && !has(hazards)).count();
        let is_necessary = failures().all(|(_, hazards)| has(hazards));
        let failures = failures().count();
        if is_necessary && failures >= LEAST_EVIDENCE && passes_without >= LEAST_EVIDENCE {
            clues.push(text!(
                "{when}만 실패합니다. 실패한 입력 {failures}개가 모두 그렇고, 그렇지 않은 입력 {passes_without}개는 통과했습니다.",
                "It fails only when {when}: that is so on all {failures} failing inputs, and {passes_without} others pass.",
                when = hazard.when,
            ));
        }
        let hint = match fault {
            Fault::Slow => hazard.if_it_is_slow.as_ref(),
            Fault::OutOfMemory => hazard.if_it_is_slow.as_ref().or(hazard.if_it_crashes.as_ref()),
            Fault::Crash(..) => hazard
                .if_it_crashes
                .as_ref()
                .or(hazard.if_it_is_slow.as_ref().filter(|_| overflows_stack(counterexample))),
            Fault::Wrong => None,
        };
        // The hazards come most specific first; later ones are only worth telling if the runs single them out.
        let is_worth_telling = is_necessary
            && !crashes_after_answering(bench, counterexample)
            && (!has_hint || (passes_without > 0 && !overflows_stack(counterexample)));
        if let Some(hint) = hint.filter(|_| is_worth_telling) {
            clues.push(hint.clone());
            has_hint = true;
        }
    }
    Ok(clues)
}

fn only_the_last_number(bench: &Bench) -> Option<Text> {
    let finished = || bench.trials.iter().filter(|trial| trial.execution.ending == Ending::Success);
    let is_rest_right = |trial: &Trial| {
        bench.answer(trial).is_some_and(|answer| {
            answer.0.split_last().map(|(_, rest)| rest) == trial.test.answer.0.split_last().map(|(_, rest)| rest)
        })
    };
    bench
        .spell
        .last_number_clue
        .clone()
        .filter(|_| finished().count() >= LEAST_EVIDENCE && finished().all(|trial| is_rest_right(trial)))
}

fn first_wrong_step(bench: &mut Bench, test: &Test) -> Result<Option<Text>, Halt> {
    let steps = test.case.steps();
    if steps > MOST_STEPS_SEARCHED || test.case.first_steps(1).is_none() {
        return Ok(None);
    }
    let beginnings: Vec<Test> =
        (1..steps).filter_map(|steps| Test::new(bench.spell, &*test.case.first_steps(steps)?)).collect();
    let wrong = bench.run(&beginnings, |bench, trial| bench.fault(trial).is_some())?;
    Ok(Some(match wrong.map_or(steps, |trial| trial.test.case.steps()) {
        1 => Text::new(
            "이 반례에서는 1단계만 진행해도 답이 틀립니다.",
            "On this input the answer is wrong already after step 1.",
        ),
        step => {
            let before = step - 1;
            text!(
                "이 반례에서 {before}단계까지는 답이 맞고, {step}단계에서 처음 틀립니다.",
                "On this input the answer is right up to step {before}, and first goes wrong at step {step}."
            )
        }
    }))
}

fn overflows_stack(trial: &Trial) -> bool {
    ["RecursionError", "StackOverflowError", "call stack size"].iter().any(|name| trial.execution.stderr.contains(name))
}

fn crashes_after_answering(bench: &Bench, trial: &Trial) -> bool {
    matches!(trial.execution.ending, Ending::Crash(_)) && bench.is_answer_right(trial)
}

/// Trouble with the file rather than the rules, which is no spoiler.
pub fn about_the_file(bench: &Bench, trial: &Trial) -> Option<Text> {
    let stderr = &trial.execution.stderr;
    let is_too_new = stderr.contains("unsupported operand type(s) for |")
        || stderr.contains("ImportError")
        || stderr.contains("takes no keyword");
    if crashes_after_answering(bench, trial) {
        Some(Text::new(
            "정답을 출력한 뒤에 죽었습니다. 파일 뒤쪽에 두 번째 풀이가 남아 있어서, 다 읽은 입력을 또 읽으려는 것은 아닌지 보세요",
            "the program printed the right answer and then crashed. Is a second solution left in the file, trying to read input that is used up?",
        ))
    } else if is_too_new && bench.program.language == Some(Language::Python(Python::PyPy)) {
        Some(Text::new(
            "이 PyPy에 없는 기능을 쓴 것 같습니다. --python cpython으로도 해 보세요",
            "the program may use a feature that this PyPy lacks; try --python cpython",
        ))
    } else if trial.output.has_extras() && trial.execution.ending == Ending::Success {
        let answer = bench.answer(trial)?.0.iter().map(i128::to_string).collect::<Vec<_>>().join(" ");
        Some(text!(
            "다른 출력이 섞여 있어서 {answer}을(를) 답으로 읽었습니다",
            "other prints surround the answer, which was read as {answer}"
        ))
    } else {
        None
    }
}

pub fn slowness(trial: &Trial, passed: usize) -> Text {
    match trial.execution.ending {
        Ending::EndlessOutput => {
            Text::new("출력이 끝없이 이어져서 중단했습니다.", "It was stopped because its output does not end.")
        }
        _ if trial.test.is_large && passed > 0 => text!(
            "그 전의 테스트 {passed}개에서는 답이 모두 맞았습니다. 큰 입력에서 너무 느립니다.",
            "Its answers were right on all {passed} tests before this one. It is too slow on a large input."
        ),
        _ if trial.execution.usage.cpu < trial.execution.wall / 4 => Text::new(
            "계산하지 않고 기다리기만 합니다. sleep이 있는지 보세요.",
            "It waits without computing. Look for a sleep.",
        ),
        _ => Text::new(
            "작은 입력에서도 끝나지 않습니다. 무한 루프를 찾아보세요.",
            "It does not finish even on a small input. Look for an endless loop.",
        ),
    }
}

pub fn unstable(other_run: &Trial) -> Text {
    let printed: String =
        other_run.execution.stdout.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(60).collect();
    let other = match &other_run.execution.ending {
        Ending::Success => text!("출력 `{printed}`", "the output `{printed}`"),
        Ending::Crash(how) => how.clone(),
        _ => Text::new("시간이나 메모리 초과", "a limit exceeded"),
    };
    text!(
        "같은 입력으로 다시 실행하니 결과가 달랐습니다 ({other}). 초기화하지 않은 변수, 배열 범위 밖 접근, 난수, 집합의 순회 순서를 살펴보세요.",
        "Another run on the same input went differently ({other}). Look for uninitialised variables, indices out of range, random numbers, or the order of a set.",
        other = other,
    )
}
