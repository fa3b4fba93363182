//! Advice for several boards at once, which is an estimate unless some board has one word left.

use std::sync::atomic::AtomicBool;

use parlour_games::Word;

use super::advice::{Advice, Outlook};
use super::groups::Group;
use super::marks::all_green;
use super::position::Position;
use super::verdict::Verdict;

/// Misses are summed as whole millionths, so that equal splits come out exactly equal.
const MILLION: f64 = 1e6;
/// A word that is never dealt must look this many guesses better to be suggested.
const RARE_WORD_HANDICAP: f64 = 0.05;

/// The boards that are still open. They have the same lists and guesses left.
pub(super) struct Boards<'p, 'a>(pub(super) &'p [Position<'a>]);

/// What a guess does on one board.
#[derive(Clone, Copy)]
struct Effect {
    may_win: bool,
    /// The wrong guesses still to come, summed over the board's words.
    misses: u64,
}

/// About how many wrong guesses it takes to find one of `size` words. The curve passes through a
/// half for two words, and 2.4 for a list of the usual size.
fn misses(size: usize) -> f64 {
    let size = size as f64;
    (1.0 - 1.0 / size) * (0.86 + 0.2 * size.ln())
}

/// Weighs the groups of a guess on `board`.
fn effects(board: &Position) -> impl Fn(&[Group]) -> Effect + use<> {
    let total = |size: usize| (size as f64 * misses(size.max(1)) * MILLION) as u64;
    let totals: Vec<u64> = (0..=board.count()).map(total).collect();
    let right = all_green(board.lists.length());
    move |groups| Effect {
        may_win: groups.iter().any(|group| group.pattern == right),
        misses: groups.iter().map(|group| totals[group.size]).sum(),
    }
}

impl Boards<'_, '_> {
    pub(super) fn advise(&self, stop: &AtomicBool) -> Option<Advice> {
        let lists = self.0.first()?.lists;
        if let Some(sure) = self.sure_words().next() {
            return Some(Advice {
                guess: sure.clone(),
                outlook: self.outlook_of(sure),
                proven: true,
            });
        }
        let mut all: Vec<Vec<Effect>> = Vec::new();
        for (index, board) in self.0.iter().enumerate() {
            let twin = self.0[..index].iter().position(|other| other.answers == board.answers);
            all.push(match twin {
                Some(twin) => all[twin].clone(),
                None => board.weigh_all(stop, effects(board))?,
            });
        }
        let rated = (0..lists.guesses().len()).filter_map(|word| {
            let outlook = self.outlook(all.iter().map(|on| on[word]));
            let handicap = if word < lists.answers().len() { 0.0 } else { RARE_WORD_HANDICAP };
            Some((lists.to_show(word as u32)?, outlook, outlook.guesses + handicap))
        });
        let (guess, outlook, _) =
            rated.min_by(|a, b| a.1.risk.total_cmp(&b.1.risk).then(a.2.total_cmp(&b.2)))?;
        Some(Advice { guess: guess.clone(), outlook: Some(outlook), proven: false })
    }

    pub(super) fn judge(&self, guess: &Word, stop: &AtomicBool) -> Option<Verdict> {
        let played = self.outlook_of(guess)?;
        Some(if self.sure_words().any(|sure| sure == guess) {
            Verdict::new(guess, played, None, true)
        } else {
            Verdict::new(guess, played, Some(self.advise(stop)?), false)
        })
    }

    /// A board's last word has to be played at some time, and the sooner the more its marks help.
    /// So no guess is better.
    fn sure_words(&self) -> impl Iterator<Item = &Word> {
        self.0.iter().filter(|board| board.count() == 1).filter_map(|board| board.words().next())
    }

    fn outlook_of(&self, guess: &Word) -> Option<Outlook> {
        let guess = self.0.first()?.lists.spell(guess).ok()?;
        Some(self.outlook(self.0.iter().map(|board| effects(board)(&board.groups(&guess)))))
    }

    /// This guess, one for each board that it leaves open, and the misses. A miss serves every
    /// board at once, so those are averaged. The risk is 1 if the guess leaves too few to win.
    fn outlook(&self, effects: impl Iterator<Item = Effect>) -> Outlook {
        let open = self.0.len();
        let (mut wins, mut misses) = (0.0, 0.0);
        for (board, effect) in self.0.iter().zip(effects) {
            wins += f64::from(effect.may_win) / board.count() as f64;
            misses += effect.misses as f64 / MILLION / board.count() as f64;
        }
        let fewest = open + usize::from(wins == 0.0);
        Outlook {
            guesses: 1.0 + (open as f64 - wins) + misses / open as f64,
            risk: f64::from(fewest > self.0[0].guesses_left()),
        }
    }
}
