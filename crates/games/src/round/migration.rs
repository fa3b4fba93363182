//! Bringing a round that an earlier release stored up to date.
//!
//! The rules have no versions. A change that would make an old log replay differently adds a
//! format, and rewrites old setups and moves here so that they replay as they were played. The
//! database and `.sav` files both come through this.

use serde_json::json;

use super::Record;
use crate::{Alphabet, GameKind, Participant};

impl Record {
    /// Turns a round of format 1 into one of format 2.
    pub fn upgrade_from_format_1(&mut self) {
        // Format 1 seated the computer as a visitor.
        if self.header.game == GameKind::ConnectFour
            && !self.setup["level"].is_null()
            && let Some(second) = self.header.seats.get_mut(1)
        {
            *second = Participant::Computer;
        }
        self.add_alphabet();
    }

    /// Format 1 folded every language's letters alike. Where a round holds nothing but ASCII, that
    /// comes to the English alphabet, which a setup need not name.
    fn add_alphabet(&mut self) {
        let hidden = match self.header.game {
            GameKind::Hangman | GameKind::TimedHangman => &self.setup["secret"],
            GameKind::Wordle => &self.setup["answer"],
            _ => return,
        };
        let listed = self.setup["pack"]["words"].as_array().into_iter().flatten();
        let words: String = listed.chain([hidden]).filter_map(|word| word.as_str()).collect();
        if !json!([self.setup, self.log]).to_string().is_ascii()
            && let Some(setup) = self.setup.as_object_mut()
        {
            setup.insert("alphabet".to_owned(), json!(Alphabet::of_format_1(&words)));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::hangman::Hangman;
    use crate::wordle::Wordle;
    use crate::{Game, Outcome, Round, Seat};

    fn upgraded<G: Game>(game: GameKind, setup: Value, moves: &[Value]) -> Round<G> {
        let event = |mv| json!({"at_ms": 0, "event": {"move": {"seat": 0, "move": mv}}});
        let seats = [Participant::Visitor("North".parse().unwrap())];
        let mut record: Record = serde_json::from_value(json!({
            "header": {"id": "1", "game": game, "seats": seats, "table": "", "dealt_at": 0},
            "setup": setup,
            "log": moves.iter().map(event).collect::<Vec<_>>(),
            "clock_ms": 0,
        }))
        .unwrap();
        record.upgrade_from_format_1();
        Round::replay(&record).unwrap()
    }

    #[test]
    fn hangman_replays_with_the_letters_that_format_1_had() {
        let won = Some(Outcome::Won(Seat::FIRST));
        for (secret, letters, whole, pattern, left, outcome) in [
            ("campaña", "N", "campana", "CAMPAÑA", 3, won),
            ("Łódź", "LODZ", "", "ŁÓDŹ", 2, won),
            ("Fußball", "Sß", "", "__ß____", 2, None),
            ("Fußball", "", "FUSSBALL", "_______", 0, Some(Outcome::Lost)),
            ("strasse", "", "straße", "_______", 0, Some(Outcome::Lost)),
            ("cœur", "OŒ", "", "_Œ__", 1, None),
            ("чайёж", "ИЕ", "", "___Ё_", 1, None),
        ] {
            let mut moves: Vec<_> = letters.chars().map(|c| json!({"letter": c})).collect();
            moves.extend((!whole.is_empty()).then(|| json!({"whole": whole})));
            let setup = json!({"secret": secret, "chances": "half"});
            let round = upgraded::<Hangman>(GameKind::Hangman, setup, &moves);
            let game = round.position();
            assert_eq!((&*game.pattern(), game.chances_left()), (pattern, left), "{secret}");
            assert_eq!(game.outcome(), outcome, "{secret}");
        }
    }

    #[test]
    fn wordle_goes_on_with_the_letters_that_format_1_had() {
        let pack = json!({"name": "de", "words": ["FUßE", "BAUM"], "spelling": "Füße"});
        let setup = json!({"answer": "FUßE", "hard": false, "pack": pack});
        let round = upgraded::<Wordle>(GameKind::Wordle, setup, &[json!({"guess": "BAUM"})]);
        assert_eq!(round.position().rows()[0].pattern(), "--y-");
        assert_eq!(round.position().alphabet().fold("füße"), "FUßE");
        assert_eq!(round.setup().written(round.position().answer()), "FÜßE");
    }
}
