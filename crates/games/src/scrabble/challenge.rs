//! Which play can be challenged, and what a verdict costs.

use super::{
    Challenge, ChallengeStatus, EntryKind, FailedChallenge, Line, Play, Refusal, Scrabble,
};
use crate::{Seat, Word};

const PENALTY: i64 = 10;
const BONUS: i64 = 5;

impl Scrabble {
    /// The play that a challenge of `seat` by `challenger` would be about: their last one.
    pub fn open_to_challenge(&self, seat: Seat, challenger: Seat) -> Result<&Line, Refusal> {
        let line = self.tallies[seat.index()].last_play.map(|index| &self.lines[index]);
        let line =
            line.ok_or(if seat == challenger { Refusal::OwnPlay } else { Refusal::NotScored })?;
        self.check_challenge(line, challenger)?;
        Ok(line)
    }

    /// Whether a failed challenge will cost `seat` its next turn.
    pub fn owes_a_turn(&self, seat: Seat) -> bool {
        self.tallies[seat.index()].forfeits > 0
    }

    /// Whether the players have allowed `word` in this game.
    pub fn has_allowed(&self, word: &Word) -> bool {
        let allows =
            |line: &Line| matches!(&line.kind, EntryKind::Allowed(it) if it.contains(word));
        self.lines.iter().any(allows)
    }

    fn check_challenge<'a>(&self, line: &'a Line, challenger: Seat) -> Result<&'a Play, Refusal> {
        let play = line.play().ok_or(Refusal::NotScored)?;
        if line.seat == challenger {
            Err(Refusal::OwnPlay)
        } else if play.status != ChallengeStatus::Unchallenged {
            Err(Refusal::ChallengedBefore)
        } else if self.board_known && self.latest_play() != Some(line) {
            Err(Refusal::NotLatest)
        } else {
            Ok(play)
        }
    }

    /// The move names its play, and need not name the player's last, so that it still holds when
    /// a pass after that play is corrected to a score.
    fn challenged(&self, by: Seat, challenge: &Challenge) -> Result<(usize, Play), Refusal> {
        let index = self.lines.partition_point(|line| line.source < challenge.play);
        let line = self.lines.get(index).ok_or(Refusal::NotScored)?;
        let mut play = self.check_challenge(line, by)?.clone();
        if play.placed.as_ref().is_some_and(|placed| placed.plain_words() != challenge.words)
            || challenge.phonies.iter().any(|phony| !challenge.words.contains(phony))
        {
            return Err(Refusal::OtherWords);
        }
        play.word = challenge.words.first().cloned();
        Ok((index, play))
    }

    pub(super) fn allow(&mut self, by: Seat, challenge: &Challenge) -> Result<(), Refusal> {
        let (index, play) = self.challenged(by, challenge)?;
        self.lines[index].kind = EntryKind::Play(Play { status: ChallengeStatus::Upheld, ..play });
        self.write(self.lines[index].seat, EntryKind::Allowed(challenge.phonies.clone()), 0);
        Ok(())
    }

    pub(super) fn challenge(&mut self, by: Seat, challenge: &Challenge) -> Result<(), Refusal> {
        let (index, mut play) = self.challenged(by, challenge)?;
        let Line { seat: player, points, .. } = self.lines[index];
        if challenge.phonies.is_empty() {
            play.status = ChallengeStatus::Upheld;
            self.fail_challenge(by, player, points);
        } else {
            play.status = ChallengeStatus::Withdrawn;
            self.tallies[player.index()].withdraw(index, points);
            if let Some(placed) = &play.placed {
                self.board.lift(&placed.tiles);
            }
            self.write(player, EntryKind::Withdrawn(challenge.phonies.clone()), -points);
        }
        self.lines[index].kind = EntryKind::Play(play);
        Ok(())
    }

    fn fail_challenge(&mut self, challenger: Seat, player: Seat, points: i64) {
        match self.rules.failed_challenge {
            FailedChallenge::PlayScore => {
                self.write(challenger, EntryKind::FailedChallenge, -points)
            }
            FailedChallenge::TenPoints => {
                self.write(challenger, EntryKind::FailedChallenge, -PENALTY)
            }
            FailedChallenge::Nothing => self.write(challenger, EntryKind::FailedChallenge, 0),
            FailedChallenge::GivesFive => self.write(player, EntryKind::ChallengeBonus, BONUS),
            FailedChallenge::Turn => {
                self.write(challenger, EntryKind::FailedChallenge, 0);
                self.tallies[challenger.index()].forfeits += 1;
                self.skip_lost_turns();
            }
        }
    }
}
