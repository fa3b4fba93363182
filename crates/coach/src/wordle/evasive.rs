//! Advice against a word that dodges. It always dodges the same way, so the coach looks for the
//! shortest run of guesses that corners it.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parlour_games::Word;

use super::advice::{Advice, Outlook};
use super::groups::Group;
use super::lists::Spelling;
use super::marks::{GREEN, YELLOW, all_green, digits};
use super::position::Position;
use super::verdict::Verdict;

/// How many of the guesses that leave the fewest words are tried. It halves at each turn.
const BREADTH: usize = 16;
/// Every guess is weighed for a finish in one or two, so a run of up to three is the shortest.
const PROVEN_MOST: usize = 3;

/// A position whose word dodges.
pub(super) struct Evasive<'p, 'a>(pub(super) &'p Position<'a>);

impl<'a> Evasive<'_, 'a> {
    pub(super) fn advise(&self, stop: &AtomicBool) -> Option<Advice> {
        let lists = self.0.lists;
        let may_show = |word| lists.to_show(word).is_some();
        let (word, guesses) = self.shortest(usize::MAX, BREADTH, &may_show, stop)?;
        let (guess, outlook) = (lists.to_show(word)?.clone(), Some(self.outlook(guesses)));
        (!stop.load(Relaxed)).then_some(Advice { guess, outlook, proven: guesses <= PROVEN_MOST })
    }

    /// Runs differ by whole guesses, so a longer one earns skill for the words that it rules out.
    pub(super) fn judge(&self, guess: &Word, stop: &AtomicBool) -> Option<Verdict> {
        let next = self.dodging(&self.0.lists.spell(guess).ok()?);
        let rest = match &next {
            Some(next) => Evasive(next).shortest(usize::MAX, BREADTH, &|_| true, stop)?.1,
            None => 0,
        };
        let coach = self.advise(stop);
        let proven = rest <= PROVEN_MOST && coach.as_ref().is_none_or(|coach| coach.proven);
        let verdict = Verdict::new(guess, self.outlook(1 + rest), coach, proven);

        let narrowing = |next: Option<Position>| {
            (self.0.count() as f64 / next.map_or(0.5, |next| next.count() as f64)).ln()
        };
        let rival = verdict.coach.as_ref().and_then(|coach| self.0.lists.spell(&coach.guess).ok());
        let narrowed = rival.map_or(1.0, |rival| narrowing(next) / narrowing(self.dodging(&rival)));
        let pace = 1.0 - verdict.extra_guesses() / verdict.played.guesses;
        (!stop.load(Relaxed)).then(|| verdict.scored(narrowed.min(1.0) * pace))
    }

    /// The first guess and the length of the shortest run found, if it is shorter than `limit`.
    fn shortest(
        &self,
        mut limit: usize,
        breadth: usize,
        allowed: &dyn Fn(u32) -> bool,
        stop: &AtomicBool,
    ) -> Option<(u32, usize)> {
        let (position, right) = (self.0, all_green(self.0.lists.length()));
        let words_left = position.weigh_all(stop, |groups| {
            let wrong = groups.iter().filter(|group| group.pattern != right);
            wrong.map(|group| group.size).max().unwrap_or(0)
        })?;
        let mut guesses: Vec<_> = (0..)
            .zip(words_left)
            .filter(|&(word, left)| left < position.count() && allowed(word))
            .map(|(word, left)| (left, !position.fits(word), word))
            .collect();
        if guesses.len() > breadth {
            guesses.select_nth_unstable(breadth);
            guesses.truncate(breadth);
        }
        guesses.sort_unstable();

        let mut best = None;
        for (left, _, word) in guesses {
            // One word takes one more guess, and several take at least two.
            if 1 + left.min(2) >= limit {
                break;
            }
            let rest = match self.dodging(&position.lists.spellings()[word as usize]) {
                Some(next) if left > 1 => Evasive(&next)
                    .shortest(limit - 1, breadth.div_ceil(2), &|_| true, stop)
                    .map(|(_, rest)| rest),
                _ => Some(left),
            };
            if let Some(rest) = rest {
                (best, limit) = (Some((word, 1 + rest)), 1 + rest);
            }
        }
        best
    }

    /// Where the word goes from `guess`, unless it is caught: to the largest group, and of those to
    /// the one with the fewest greens, then the fewest yellows, then the least marks.
    fn dodging(&self, guess: &Spelling) -> Option<Position<'a>> {
        let length = self.0.lists.length();
        let kept = self.0.groups(guess).into_iter().min_by_key(|&Group { pattern, size }| {
            let tiles = |mark| digits(length, pattern).filter(|&(_, digit)| digit == mark).count();
            (Reverse(size), tiles(GREEN), tiles(YELLOW), pattern)
        })?;
        (kept.pattern != all_green(length)).then(|| self.0.marked(guess, kept.pattern))
    }

    fn outlook(&self, guesses: usize) -> Outlook {
        Outlook { guesses: guesses as f64, risk: f64::from(guesses > self.0.guesses_left()) }
    }
}
