//! Keeping a clue from giving its word away.

const BLANK: &str = "_____";
/// A word this long is blanked inside other words too, as SEPARATE is in "separated".
const TELLING: usize = 4;

/// `clue` with a blank wherever `word` stands in it, unless that leaves nothing to go by.
pub(crate) fn blanked(clue: &str, word: &str) -> Option<String> {
    let small = |c: char| c.to_lowercase().next().unwrap_or(c);
    let word: Vec<char> = word.trim_matches(|c: char| !c.is_alphanumeric()).chars().collect();
    let clue: Vec<char> = clue.chars().collect();
    let is_letter = |at: usize| clue.get(at).is_some_and(|c| c.is_alphanumeric());
    let stands_at = |at: usize| {
        let end = at + word.len();
        let is_plural = clue.get(end) == Some(&'s') && !is_letter(end + 1) && word.len() > 2;
        let is_apart = (at == 0 || !is_letter(at - 1)) && (!is_letter(end) || is_plural);
        let is_same = |text: &[char]| text.iter().zip(&word).all(|(&a, &b)| small(a) == small(b));
        !word.is_empty()
            && clue.get(at..end).is_some_and(is_same)
            && (is_apart || word.len() >= TELLING)
    };
    let (mut shown, mut at) = (String::new(), 0);
    while at < clue.len() {
        if stands_at(at) {
            shown += BLANK;
            at += word.len();
        } else {
            shown.push(clue[at]);
            at += 1;
        }
    }
    shown.contains(|c: char| c != '_' && !c.is_whitespace()).then_some(shown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_blanked_in_its_clue() {
        for (clue, word, shown) in [
            ("My birthday is in February.", "FEBRUARY", Some("My birthday is in _____.")),
            ("Separate them, or be separated.", "separate", Some("_____ them, or be _____d.")),
            ("Cats scatter a cat's food.", "cat", Some("_____s scatter a _____'s food.")),
            ("Un éclair au café", "Éclair", Some("Un _____ au café")),
            ("Shout: well done, you", "Well done!", Some("Shout: _____, you")),
            ("2 + 2", "four", Some("2 + 2")),
            ("hand", "Hand", None),
        ] {
            assert_eq!(blanked(clue, word).as_deref(), shown);
        }
    }
}
