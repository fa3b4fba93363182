//! What came of one word, whichever game it was played in.

use parlour_formats::lists::printable;
use parlour_games::hangman::{self, Ending, Hangman};
use parlour_games::round::{Event, Practice, Record};
use parlour_games::wordle::{self, Wordle};
use parlour_games::{Game, GameKind, Outcome, Participant, Player, PlayerId, Round, RoundId};
use serde::Deserialize;

use super::{EntryKey, EntryKeys};
use crate::Host;

/// The most characters that are kept of a wrong guess.
const LONGEST_GUESS: usize = 60;

/// How a word went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It was found unaided.
    Found,
    /// It was found with a hint, an undo or a reset.
    Helped,
    /// The round was lost or given up.
    Missed,
}

/// One player's round with one word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The round.
    pub round: RoundId,
    /// Who played.
    pub player: Player,
    /// The word, as the round writes it.
    pub word: String,
    /// How it went. A round that goes on would be a miss if it were replaced.
    pub verdict: Verdict,
    /// The wrong guess at the whole word that lost it, in either Hangman.
    pub guess: Option<String>,
    /// The clue or the tip, as the round shows it.
    clue: Option<String>,
    pub(super) is_over: bool,
    /// When it was dealt, in milliseconds since 1970.
    pub(super) dealt_at: i64,
}

impl Attempt {
    /// None unless one player has begun a word game without having seen its answer.
    pub(super) fn of(record: &Record) -> Option<Self> {
        let word = Self::word_in(record)?;
        if record.header.game == GameKind::Wordle {
            let round = Round::<Wordle>::replay(record).ok();
            let round = round.filter(|it| it.setup().variant.has_one_word())?;
            let clue = round.setup().origin.as_ref().and_then(|origin| origin.clue.clone());
            return Some(Self { clue, ..Self::in_round(&round, word)? });
        }
        let round =
            Round::<Hangman>::replay(record).ok().filter(|it| it.setup().teams.is_none())?;
        let hangman::Setup { clue, quiz, .. } = round.setup();
        let clue = quiz.as_ref().map(|quiz| &quiz.tip).or(clue.as_ref()).cloned();
        Some(Self { clue, guess: wrong_guess(&round), ..Self::in_round(&round, word)? })
    }

    /// Which of a list's words it was at.
    pub(crate) fn key(&self, keys: &EntryKeys<'_>) -> EntryKey {
        keys.key(&self.word, self.clue.as_deref())
    }

    /// The answer in a round of a word game.
    pub(super) fn word_in(Record { header, setup, .. }: &Record) -> Option<String> {
        match header.game {
            GameKind::Hangman | GameKind::TimedHangman => {
                Some(hangman::Setup::deserialize(setup).ok()?.secret.to_string())
            }
            GameKind::Wordle => {
                let wordle::Setup { answer, origin, .. } = Deserialize::deserialize(setup).ok()?;
                let written = origin.and_then(|origin| origin.spelling);
                // Wordle writes a Turkish i as İ.
                let small = || answer.to_string().to_lowercase().replace("i\u{307}", "i");
                Some(written.map_or_else(small, |it| it.to_string()))
            }
            _ => None,
        }
    }

    fn in_round<G: Game>(round: &Round<G>, word: String) -> Option<Self> {
        let header = round.header();
        let [Participant::Player(player)] = &header.seats[..] else { return None };
        let is_over = round.outcome().is_some();
        let is_seen = matches!(header.practice, Some(Practice::Replayed | Practice::Loaded));
        let mut events = round.log().iter().map(|entry| &entry.event);
        let had_help = events.any(|event| *event == Event::Hint || event.rewrites());
        let verdict = match round.outcome() {
            Some(Outcome::Won(_)) if had_help => Verdict::Helped,
            Some(Outcome::Won(_)) => Verdict::Found,
            _ => Verdict::Missed,
        };
        let (id, player, dealt_at) = (header.id, player.clone(), header.dealt_at);
        (!is_seen && (is_over || round.has_begun())).then_some(Self {
            round: id,
            player,
            word,
            verdict,
            guess: None,
            clue: None,
            is_over,
            dealt_at,
        })
    }
}

/// The guess at the whole string that lost `round`, if one did.
pub(crate) fn wrong_guess(round: &Round<Hangman>) -> Option<String> {
    let hangman::Move::Whole(guess) = &round.turns().last()?.mv else { return None };
    let shown = printable(guess.as_str()).chars().take(LONGEST_GUESS).collect();
    (round.position().ending() == Some(Ending::WrongGuess)).then_some(shown)
}

impl Host {
    /// The finished attempts at the words of a list's `table`, the first first.
    pub(crate) fn attempts(&self, table: &str, player: Option<PlayerId>) -> Vec<Attempt> {
        self.database().finished_for(table, player).iter().filter_map(Attempt::of).collect()
    }
}
