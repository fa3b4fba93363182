//! Which play can be challenged, and what a verdict costs.

use super::{Challenge, Deed, FailedChallenge, Fate, Line, Play, Refusal, Scrabble};
use crate::Seat;

const PENALTY: i64 = 10;
const BONUS: i64 = 5;

impl Scrabble {
    /// The play that a challenge of `seat` by `challenger` would be about: their last one.
    pub fn open_to_challenge(&self, seat: Seat, challenger: Seat) -> Result<&Line, Refusal> {
        // A bare score that was corrected to nothing was a pass after all.
        let scored = |line: &Line| line.play().is_some_and(|p| p.laid.is_some() || line.points > 0);
        let line = self.lines.iter().rfind(|line| line.seat == seat && scored(line));
        let line =
            line.ok_or(if seat == challenger { Refusal::OwnPlay } else { Refusal::NotScored })?;
        self.check_challenge(line, challenger)?;
        Ok(line)
    }

    /// Whether a failed challenge will cost `seat` its next turn.
    pub fn owes_a_turn(&self, seat: Seat) -> bool {
        self.forfeits[seat.index()] > 0
    }

    fn check_challenge<'a>(&self, line: &'a Line, challenger: Seat) -> Result<&'a Play, Refusal> {
        let play = line.play().ok_or(Refusal::NotScored)?;
        if line.seat == challenger {
            Err(Refusal::OwnPlay)
        } else if play.fate != Fate::Unchallenged {
            Err(Refusal::ChallengedBefore)
        } else if self.board_known && self.latest_play() != Some(line) {
            Err(Refusal::NotLatest)
        } else {
            Ok(play)
        }
    }

    /// The move names its play, and need not name the player's last, so that it still holds when
    /// a pass after that play is corrected to a score.
    pub(super) fn challenge(&mut self, by: Seat, challenge: &Challenge) -> Result<(), Refusal> {
        let index = self.lines.partition_point(|line| line.source < challenge.play);
        let line = self.lines.get(index).ok_or(Refusal::NotScored)?;
        let mut play = self.check_challenge(line, by)?.clone();
        let (player, points) = (line.seat, line.points);
        if play.laid.as_ref().is_some_and(|laid| laid.plain_words() != challenge.words)
            || challenge.phonies.iter().any(|phony| !challenge.words.contains(phony))
        {
            return Err(Refusal::OtherWords);
        }
        play.word = challenge.words.first().cloned();
        if challenge.phonies.is_empty() {
            play.fate = Fate::Upheld;
            self.fail_challenge(by, player, points);
        } else {
            play.fate = Fate::Withdrawn;
            if let Some(laid) = &play.laid {
                self.board.lift(&laid.tiles);
            }
            self.write(player, Deed::Withdrawn(challenge.phonies.clone()), -points);
        }
        self.lines[index].deed = Deed::Play(play);
        Ok(())
    }

    fn fail_challenge(&mut self, challenger: Seat, player: Seat, points: i64) {
        match self.rules.failed_challenge {
            FailedChallenge::PlayScore => self.write(challenger, Deed::FailedChallenge, -points),
            FailedChallenge::TenPoints => self.write(challenger, Deed::FailedChallenge, -PENALTY),
            FailedChallenge::Nothing => self.write(challenger, Deed::FailedChallenge, 0),
            FailedChallenge::GivesFive => self.write(player, Deed::ChallengeBonus, BONUS),
            FailedChallenge::Turn => {
                self.write(challenger, Deed::FailedChallenge, 0);
                self.forfeits[challenger.index()] += 1;
                self.skip_lost_turns();
            }
        }
    }
}
