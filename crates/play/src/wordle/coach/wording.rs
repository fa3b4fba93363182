//! How the coach puts things, in the window and the terminal alike. "Best" is said only here, and
//! only of what is proven.

use parlour_coach::wordle::{Advice, BoardStep, Standing, Step, TOP_SCORE, Verdict, WordGroup};
use parlour_games::Word;
use parlour_games::wordle::Row;
use parlour_words::{dictionary, wordle};

use crate::count::{and_list, counted, grouped};

/// "1 word", or "2,315 words".
pub fn words_text(count: usize) -> String {
    counted(count, "word")
}

/// How many words are left on each of some boards, given with their places.
pub(super) fn on_boards(counts: &[(usize, usize)], has_one_board: bool) -> String {
    match counts {
        [(_, count)] if has_one_board => format!("{} left.", words_text(*count)),
        [(place, count)] => format!("Board {} has {} left.", place + 1, words_text(*count)),
        [(_, count), ..] if counts.iter().all(|other| other.1 == *count) => {
            format!("Each open board has {} left.", words_text(*count))
        }
        _ => {
            let (boards, counts): (Vec<usize>, Vec<String>) =
                counts.iter().map(|&(place, count)| (place + 1, grouped(count))).unzip();
            format!("Boards {} have {} words left.", and_list(&boards), and_list(&counts))
        }
    }
}

/// The coach's guess, in a sentence.
pub fn advice_text(advice: &Advice) -> String {
    format!("{} is {} guess.", advice.guess, if advice.proven { "the best" } else { "a good" })
}

/// How a guess stands beside the coach's, in a few words.
pub fn coach_text(verdict: &Verdict) -> String {
    match (verdict.standing(), verdict.proven) {
        (Standing::Best, true) => "Best possible guess".to_owned(),
        (Standing::Best, false) => "Nothing better found".to_owned(),
        (Standing::Equal(coach), true) => format!("Just as good as {}", coach.guess),
        (Standing::Equal(coach), false) => format!("Looks as good as {}", coach.guess),
        (Standing::Behind(coach), _) if coach.proven => format!("{} was best", coach.guess),
        (Standing::Behind(coach), _) => format!("{} looks better", coach.guess),
    }
}

/// What the coach's guess would gain, in a sentence, if it is better.
pub fn gain_text(verdict: &Verdict) -> Option<String> {
    let Standing::Behind(coach) = verdict.standing() else { return None };
    let about = if verdict.proven { "" } else { "about " };
    let extra = verdict.extra_guesses();
    let quicker = match extra {
        0.0 => None,
        ..0.005 => Some("is only a tiny bit quicker".to_owned()),
        ..0.6 => Some(format!("saves a guess {about}every {:.0} games", 1.0 / extra)),
        ..0.95 => Some("saves a guess in most games".to_owned()),
        ..1.5 => Some(format!("saves {about}a whole guess")),
        _ => Some(format!("saves {about}{extra:.0} guesses")),
    };
    let safer = match verdict.added_risk() * 100.0 {
        ..=0.0 => None,
        ..1.5 => Some("is a little safer".to_owned()),
        99.5.. => return Some("It could still win.".to_owned()),
        games => Some(format!("wins {about}{games:.0} more of every 100 games")),
    };
    let gains: Vec<String> = safer.into_iter().chain(quicker).collect();
    let word = coach.guess.to_string();
    let is_rare = wordle::is_allowed(&word) && !dictionary::counts(&word);
    let rarity = if is_rare { " It is a rare word, allowed only as a guess." } else { "" };
    Some(format!("It {}.{rarity}", gains.join(", and ")))
}

/// [`coach_text`] and [`gain_text`] together.
pub fn verdict_text(verdict: &Verdict) -> String {
    let gain = gain_text(verdict).map(|gain| format!(" {gain}"));
    format!("{}.{}", coach_text(verdict), gain.unwrap_or_default())
}

/// What a guess did to the words that fitted, on one board or several.
pub fn left_text(step: &Step, has_one_board: bool) -> String {
    let told = |on: &BoardStep| {
        let did = match on.left.count {
            0 if !has_one_board => return format!("solved board {}", on.board + 1),
            0 => format!("was right, out of {}", words_text(on.before())),
            left => format!("left {} of {}", words_text(left), grouped(on.before())),
        };
        if has_one_board { did } else { format!("{did} on board {}", on.board + 1) }
    };
    format!("{} {}.", step.guess, and_list(&step.boards.iter().map(told).collect::<Vec<_>>()))
}

/// On which boards `guess` could have been the word, in a sentence, if on any.
pub(super) fn chance_text(guess: &Word, boards: &[&BoardStep]) -> Option<String> {
    let open = boards.iter().filter(|on| on.fitted(guess));
    let numbers: Vec<usize> = open.map(|on| on.board + 1).collect();
    let boards = if numbers.len() == 1 { "board" } else { "boards" };
    (!numbers.is_empty())
        .then(|| format!("{guess} could have been the word on {boards} {}.", and_list(&numbers)))
}

/// How a guess splits the words, given its groups with the largest first.
pub fn groups_text(groups: &[WordGroup]) -> String {
    match groups {
        [] | [_] => "One group: it tells no words apart.".to_owned(),
        [largest, ..] if largest.count == 1 => {
            format!("{} groups: it tells every word apart.", grouped(groups.len()))
        }
        [largest, ..] => {
            format!(
                "{} groups. The biggest has {}.",
                grouped(groups.len()),
                words_text(largest.count)
            )
        }
    }
}

/// The first `most` of a group's words, and how many more it has.
pub fn list_text(group: &WordGroup, most: usize) -> String {
    let named: Vec<String> = group.words.iter().take(most).map(ToString::to_string).collect();
    match (named.len(), group.count - named.len()) {
        (_, 0) => named.join(", "),
        (0, _) => format!("{} that the coach does not name", words_text(group.count)),
        (_, more) => format!("{} and {} more", named.join(", "), grouped(more)),
    }
}

/// How a game with these rows on its boards came out.
pub fn game_text(boards: &[&[Row]]) -> String {
    let is_won = boards.iter().all(|rows| rows.last().is_some_and(Row::is_solved));
    match boards.iter().map(|rows| rows.len()).max() {
        Some(1) if is_won => "1 guess".to_owned(),
        Some(guesses) if is_won => format!("{guesses} guesses"),
        _ => "not solved".to_owned(),
    }
}

/// Whether a score is one to be glad of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It is.
    Good,
    /// It is neither good nor bad.
    Middling,
    /// It is not.
    Bad,
}

/// A score of skill in a word or two, and its grade.
pub fn skill_grade(skill: u8) -> (&'static str, Grade) {
    match skill {
        95.. => ("excellent", Grade::Good),
        80.. => ("good", Grade::Good),
        50.. => ("fair", Grade::Middling),
        _ => ("weak", Grade::Bad),
    }
}

/// A score of luck in a word or two, and its grade.
pub fn luck_grade(luck: u8) -> (&'static str, Grade) {
    match luck {
        86.. => ("very good", Grade::Good),
        66.. => ("good", Grade::Good),
        35.. => ("average", Grade::Middling),
        15.. => ("bad", Grade::Bad),
        _ => ("very bad", Grade::Bad),
    }
}

/// "Skill 87 of 99: good."
pub fn score_text(what: &str, score: u8, grade: fn(u8) -> (&'static str, Grade)) -> String {
    format!("{what} {score} of {TOP_SCORE}: {}.", grade(score).0)
}

/// A score of luck in a sentence, or that there is none.
pub fn luck_text(luck: Option<u8>) -> String {
    luck.map_or("Luck had no part.".to_owned(), |luck| score_text("Luck", luck, luck_grade))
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
        for (coach, proven, text) in [
            (Some((2.75, 0.25)), true, "CLAMP was best. It saves a guess every 4 games."),
            (Some((2.5, 0.25)), false, "CLAMP looks better. It saves a guess about every 2 games."),
            (Some((2.999, 0.25)), true, "CLAMP was best. It is only a tiny bit quicker."),
            (Some((3.5, 0.0)), true, "CLAMP was best. It wins 25 more of every 100 games."),
            (
                Some((2.0, 0.24)),
                true,
                "CLAMP was best. It is a little safer, and saves a whole guess.",
            ),
            (Some((3.0, 0.25)), true, "Just as good as CLAMP."),
            (Some((3.0, 0.25)), false, "Looks as good as CLAMP."),
            (None, true, "Best possible guess."),
            (None, false, "Nothing better found."),
        ] {
            let coach = coach.map(|(guesses, risk)| Advice {
                guess: "CLAMP".parse().unwrap(),
                outlook: Some(Outlook { guesses, risk }),
                proven,
            });
            assert_eq!(verdict_text(&Verdict { played, coach, proven, skill: 0 }), text);
        }
    }
}
