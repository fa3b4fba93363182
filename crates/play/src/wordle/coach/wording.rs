//! How the coach puts things, in the window and the terminal alike. "Best" is said only here, and
//! only of what is proven.

use parlour_coach::wordle::{Advice, Step, Verdict};

use crate::count::{counted, grouped};

/// The least cost that shows in two decimal places.
const VISIBLE_COST: f64 = 0.005;

/// "1 word", or "2,315 words".
pub fn words_text(count: usize) -> String {
    counted(count, "word")
}

/// The coach's guess, in a sentence.
pub fn advice_text(advice: &Advice) -> String {
    format!("{} is {} guess.", advice.guess, if advice.proven { "the best" } else { "a good" })
}

/// What the coach would have played, in a few words.
pub fn coach_text(verdict: &Verdict) -> String {
    match (&verdict.better, verdict.proven) {
        (Some((word, _)), true) => format!("{word} was best"),
        (Some((word, _)), false) => format!("{word} looks better"),
        (None, true) => "Yours was best".to_owned(),
        (None, false) => "Nothing better found".to_owned(),
    }
}

/// What a guess cost, in a few words.
pub fn cost_text(verdict: &Verdict) -> String {
    let about = if verdict.proven { "" } else { "about " };
    let guesses = match verdict.cost() {
        0.0 => None,
        ..VISIBLE_COST => Some("under 0.01 guesses".to_owned()),
        cost => Some(format!("{about}{cost:.2} guesses")),
    };
    let percent = (verdict.added_risk() * 100.0).round();
    let risk = (percent > 0.0).then_some(percent);
    match (guesses, risk) {
        (Some(guesses), Some(risk)) => format!("Cost {guesses}, {risk}% more risk"),
        (Some(guesses), None) => format!("Cost {guesses}"),
        (None, Some(risk)) => format!("Took {risk}% more risk of losing"),
        (None, None) if verdict.better.is_some() => "Took a slight risk of losing".to_owned(),
        (None, None) => "Cost nothing".to_owned(),
    }
}

/// A name for [`Step::luck`].
pub fn luck_name(luck: Option<f64>) -> &'static str {
    match luck {
        None => "A sure thing",
        Some(..0.15) => "Very unlucky",
        Some(..0.35) => "Unlucky",
        Some(..=0.65) => "Average luck",
        Some(..=0.85) => "Lucky",
        Some(_) => "Very lucky",
    }
}

/// All that is known of one guess, in sentences.
pub fn step_text(step: &Step) -> String {
    let guess = &step.row.word;
    let mut text = match step.after {
        0 => format!("{guess} was right, out of {}.", words_text(step.before)),
        after => format!("{guess} left {} of {}.", words_text(after), grouped(step.before)),
    };
    if let Some(verdict) = &step.verdict {
        text += &format!(" {}. {}.", coach_text(verdict), cost_text(verdict));
    }
    format!("{text} {}.", luck_name(step.luck))
}

#[cfg(test)]
mod tests {
    use parlour_coach::wordle::Outlook;

    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        let texts = [1, 999, 2315, 123_456, 1_000_000].map(words_text);
        assert_eq!(
            texts,
            ["1 word", "999 words", "2,315 words", "123,456 words", "1,000,000 words"]
        );
    }

    #[test]
    fn only_what_is_proven_is_called_best_or_given_exactly() {
        let played = Outlook { guesses: 3.0, risk: 0.25 };
        let better = |guesses, risk| Some(("CLAMP".parse().unwrap(), Outlook { guesses, risk }));
        for (better, proven, coach, cost) in [
            (better(2.5, 0.25), true, "CLAMP was best", "Cost 0.50 guesses"),
            (better(2.5, 0.25), false, "CLAMP looks better", "Cost about 0.50 guesses"),
            (better(2.999, 0.25), true, "CLAMP was best", "Cost under 0.01 guesses"),
            (better(3.5, 0.0), true, "CLAMP was best", "Took 25% more risk of losing"),
            (better(2.75, 0.0), true, "CLAMP was best", "Cost 0.25 guesses, 25% more risk"),
            (None, true, "Yours was best", "Cost nothing"),
            (None, false, "Nothing better found", "Cost nothing"),
        ] {
            let verdict = Verdict { played, better, proven };
            assert_eq!((coach_text(&verdict), cost_text(&verdict)), (coach.into(), cost.into()));
        }
    }
}
