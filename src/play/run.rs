//! How a run through a word list stands, as text or as JSON.

use parlour_play::Host;
use parlour_play::learning::{Attempt, Run, Verdict};
use serde_json::{Value, json};

fn key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Found => "found",
        Verdict::Helped => "helped",
        Verdict::Missed => "missed",
    }
}

pub(super) fn fields(run: &Run) -> Value {
    let result = |Attempt { word, verdict, guess, .. }: &Attempt| json!({"word": word, "result": key(*verdict), "guess": guess});
    json!({
        "kind": run.step.kind.key(),
        "number": run.step.number,
        "total": run.step.total,
        "finished": run.is_finished,
        "words": run.attempts.iter().map(result).collect::<Vec<_>>(),
    })
}

/// What follows a round that is over.
pub(super) fn ending(run: &Run, host: &Host) -> String {
    let wrote = |attempt: &Attempt| attempt.guess.as_ref().map(|it| format!("You wrote: {it}"));
    let Some(last) = run.attempts.last().filter(|_| run.is_finished) else {
        let lines = run.attempts.get(run.step.number - 1).and_then(wrote).into_iter();
        return lines.map(|line| line + "\n").collect::<String>() + "Type :next for the next word.";
    };
    let line = |attempt: &Attempt| {
        let wrote = wrote(attempt).map(|it| format!("  ({it})")).unwrap_or_default();
        format!("  {:6}  {}{wrote}", key(attempt.verdict), attempt.word)
    };
    let mut lines = vec![format!("\nYou found {} of {}.", run.found(), run.attempts.len())];
    lines.extend(run.attempts.iter().map(line));
    if run.found() < run.attempts.len() {
        lines.push("To practise your misses, play this list with --missed.".to_owned());
    }
    let received = Some(&run.list).filter(|list| host.is_received(list));
    let hand_in = received.and_then(|list| host.hand_in(&last.player, list));
    let address = hand_in.and_then(|link| link.address(host.site().as_ref()).ok());
    lines.extend(address.map(|address| format!("Hand this in: {address}")));
    lines.join("\n")
}
