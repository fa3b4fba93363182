//! Reading a position in CGP, the one-line form that Scrabble programs share.

use std::str::FromStr;

use parlour_games::scrabble::{Rack, SCORELESS_TURNS, SIDE, Tile};

use super::position::{Impossible, Position, Squares};
use super::tiles::{Tiles, of_tile};

/// The board, the racks with the mover's first, their scores, and the scoreless turns in a row. The
/// last two may be left out, and whatever follows them is ignored. The other racks are only checked.
impl FromStr for Position {
    type Err = Impossible;

    fn from_str(text: &str) -> Result<Self, Impossible> {
        let mut fields = text.split_whitespace();
        let (board, racks) = fields.next().zip(fields.next()).ok_or(Impossible::Shape)?;
        let squares = squares(board)?;
        let racks = racks.split('/').map(|rack| rack.parse().map(|rack: Rack| Tiles::from(&rack)));
        let racks = racks.collect::<Result<Vec<_>, _>>()?;
        let mut position = Self::checked(squares, racks[0], racks.len(), 0, 0)?;
        let others: Vec<u8> = racks[1..].iter().flat_map(Tiles::as_slice).copied().collect();
        position.check_counts(&others)?;

        let lead = fields.next().map_or(Ok(0), |scores| lead(scores, racks.len()))?;
        let scoreless = fields.next().unwrap_or("0");
        position.scoreless =
            scoreless.parse().map_err(|_| Impossible::Scoreless(scoreless.into()))?;
        if position.scoreless >= SCORELESS_TURNS {
            return Err(Impossible::Stalled);
        }
        let all_told = racks.iter().all(|rack| !rack.is_empty());
        let missing = position.unseen().len() - others.len();
        if all_told && missing > 0 && position.bag() == 0 {
            return Err(Impossible::Missing(missing));
        }
        Ok(Self { lead, ..position })
    }
}

fn squares(board: &str) -> Result<Squares, Impossible> {
    let rows = board.split('/').zip(1..).map(|(text, number)| row(text, number));
    let count = board.split('/').count();
    if count != SIDE {
        return Err(Impossible::Rows(count));
    }
    rows.collect::<Result<Vec<_>, _>>()?.try_into().map_err(|_| Impossible::Rows(count))
}

fn row(text: &str, number: usize) -> Result<[u8; SIDE], Impossible> {
    let (mut row, mut width, mut gap) = ([0; SIDE], 0_usize, 0_usize);
    for c in text.chars() {
        if let Some(digit) = c.to_digit(10) {
            gap = gap.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        let tile = Tile::new(c).ok_or(Impossible::Character(number, c))?;
        width = width.saturating_add(std::mem::take(&mut gap)).saturating_add(1);
        if let Some(square) = row.get_mut(width - 1) {
            *square = of_tile(tile);
        }
    }
    match width.saturating_add(gap) {
        SIDE => Ok(row),
        width => Err(Impossible::Width(number, width)),
    }
}

fn lead(text: &str, players: usize) -> Result<i32, Impossible> {
    let scores: Option<Vec<i16>> = text.split('/').map(|score| score.parse().ok()).collect();
    let lead = scores
        .filter(|scores| scores.len() == players)
        .and_then(|scores| Some(i32::from(scores[0]) - i32::from(*scores[1..].iter().max()?)));
    lead.ok_or_else(|| Impossible::Scores(text.to_owned()))
}
