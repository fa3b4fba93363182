//! Getting a round: dealing a new one, going on with a stored one, or loading a file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use parlour_games::round::{Entry, Event, Header, Impossible, Practice, Record, Refused};
use parlour_games::{Game, GameKind, Player, PlayerId, Round, RoundId, Sitter};
use parlour_store::{Change, RoundState, sav};

use crate::host::random_id;
use crate::{Host, Session};

/// All that a game decides about a new round.
#[derive(Clone, Debug)]
pub struct Deal<G: Game> {
    /// What was dealt.
    pub setup: G::Setup,
    /// Who sits where.
    pub seats: Vec<Sitter>,
    /// The score table that it counts for; empty for the game's main one.
    pub table: String,
    /// What it is dealt for, where that matters later.
    pub occasion: Option<String>,
    /// Why it is practice from the start, if it is.
    pub practice: Option<Practice>,
}

impl<G: Game> Deal<G> {
    /// A ranked round for the main table.
    pub fn new(setup: G::Setup, seats: Vec<Sitter>) -> Self {
        Self { setup, seats, table: String::new(), occasion: None, practice: None }
    }
}

/// What starting a new round would do to one that has begun. Ask the player first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replacing {
    /// Whether the round in progress would count as lost.
    pub counts_as_lost: bool,
}

/// A stored round that the rules refuse. Starting a new round puts it away.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The stored round cannot be opened: {0}.")]
pub struct Unplayable(#[from] Impossible);

/// A `.sav` file that has been read, and not yet put into play.
#[derive(Clone, Debug)]
pub struct Save {
    path: PathBuf,
    record: Record,
}

impl Save {
    /// Reads the file. Nothing is changed.
    pub fn read(path: &Path) -> Result<Self, sav::Error> {
        Ok(Self { path: path.to_owned(), record: sav::read(path)? })
    }

    /// The game that it is a round of.
    pub fn game(&self) -> GameKind {
        self.record.header.game
    }

    /// Plays it through the rules of `game`, to see that it can be loaded.
    pub fn check<G: Game>(&self, game: GameKind) -> Result<Round<G>, sav::Error> {
        let round = match self.game() {
            saved if saved == game => Round::replay(&self.record),
            other => Err(Impossible::OtherGame(other)),
        };
        round.map_err(|cause| sav::Error { path: self.path.clone(), fault: cause.into() })
    }
}

fn party(players: &[Player]) -> BTreeSet<PlayerId> {
    players.iter().map(|player| player.id).collect()
}

impl Host {
    /// Starts a round, in place of any that the same players have not finished in that game.
    pub(crate) fn begin<G: Game>(
        &mut self,
        deal: Deal<G>,
    ) -> Result<Session<G>, Refused<G::Refusal>> {
        let round = self.prepare(deal)?;
        Ok(self.put_in_play(round, Duration::ZERO))
    }

    /// A new round that is not yet stored.
    pub(crate) fn prepare<G: Game>(&self, deal: Deal<G>) -> Result<Round<G>, Refused<G::Refusal>> {
        let Deal { setup, seats, table, occasion, practice } = deal;
        let header = Header {
            id: RoundId(random_id()),
            game: G::start(&setup).map_err(Refused::Rule)?.kind(),
            rules: G::RULES,
            seats,
            table,
            occasion,
            practice: practice.or(self.seeded.then_some(Practice::Seeded)),
            dealt_at: self.timestamp(),
        };
        Round::new(header, setup)
    }

    /// Stores a new round. Unless it is over already, it replaces its players' unfinished ones.
    pub(crate) fn put_in_play<G: Game>(&mut self, round: Round<G>, clock: Duration) -> Session<G> {
        if round.outcome().is_none() {
            for record in self.replaced(round.header().game, &round.header().players().collect()) {
                self.put_away::<G>(record);
            }
        }
        let mut session = Session::new(self, round, clock);
        // A new id conflicts with nothing.
        let _ = session.store(self);
        session
    }

    /// The unfinished rounds that a new one would replace. One that is being played in another
    /// copy of the program is left to it.
    fn replaced(&self, game: GameKind, party: &BTreeSet<PlayerId>) -> Vec<Record> {
        let mut rounds = self.unfinished_of(game, Some(party));
        rounds.retain(|record| !self.store.is_in_play_elsewhere(record.header.id));
        rounds
    }

    fn unfinished_of(&self, game: GameKind, party: Option<&BTreeSet<PlayerId>>) -> Vec<Record> {
        let mut rounds = self.store.unfinished(game);
        let is_theirs =
            |header: &Header, party| &header.players().collect::<BTreeSet<_>>() == party;
        rounds.retain(|record| party.is_none_or(|party| is_theirs(&record.header, party)));
        rounds
    }

    fn put_away<G: Game>(&mut self, mut record: Record) {
        match Round::<G>::replay(&record) {
            Ok(round) if round.has_begun() => {
                let _ = Session::new(self, round, record.clock).append(self, Event::Abandon);
            }
            Ok(_) => self.keep(Change::DiscardRound(record.header.id)),
            Err(_) => {
                record.log.push(Entry { at: record.clock, event: Event::Abandon });
                let finished_at = Some(self.timestamp());
                let state = RoundState { record, finished_at, scores: Vec::new() };
                self.keep(Change::Round(Box::new(state)));
            }
        }
    }

    /// What a new round of `game` for these players would replace, if it has begun.
    pub fn replacing<G: Game>(&self, game: GameKind, players: &[Player]) -> Option<Replacing> {
        let records = self.replaced(game, &party(players));
        let rounds = records.iter().filter_map(|record| Round::<G>::replay(record).ok());
        let losses = rounds.filter(Round::has_begun).map(|round| round.abandoning_loses());
        losses.max().map(|counts_as_lost| Replacing { counts_as_lost })
    }

    /// What [`load`](Self::load) would replace, if it has begun. A finished round replaces nothing,
    /// and nor does one with a player who is new here.
    pub fn replacing_by_load<G: Game>(
        &self,
        save: &Save,
        game: GameKind,
        players: &[Player],
    ) -> Option<Replacing> {
        let round = save.check::<G>(game).ok().filter(|round| round.outcome().is_none())?;
        let (known, mut given) = (self.players(), players.iter());
        let namesake = |sitter: &Sitter| known.iter().find(|player| player.name == sitter.name);
        let people = round.header().seats.iter().filter(|sitter| sitter.player.is_some());
        let seated = people.map(|sitter| given.next().or_else(|| namesake(sitter)).cloned());
        self.replacing::<G>(game, &seated.collect::<Option<Vec<_>>>()?)
    }

    /// A game's unfinished rounds, the last played first: for offering "Continue".
    pub fn unfinished(&self, game: GameKind) -> Vec<Record> {
        self.store.unfinished(game)
    }

    /// Goes on with the latest unfinished round of `game`: that of `players`, or with `None`,
    /// anyone's.
    pub fn resume<G: Game>(
        &self,
        game: GameKind,
        players: Option<&[Player]>,
    ) -> Result<Option<Session<G>>, Unplayable> {
        let rounds = self.unfinished_of(game, players.map(party).as_ref());
        rounds.first().map(|record| self.reopen(record)).transpose()
    }

    /// Opens a stored round, finished or not.
    pub fn reopen<G: Game>(&self, record: &Record) -> Result<Session<G>, Unplayable> {
        Ok(Session::new(self, Round::replay(record)?, record.clock))
    }

    /// Puts a saved round into play as practice, in place of its players' unfinished one. `players`
    /// take the people's seats in order; seats left over go to the players with the saved names.
    pub fn load<G: Game>(
        &mut self,
        save: &Save,
        game: GameKind,
        players: &[Player],
    ) -> Result<Session<G>, sav::Error> {
        save.check::<G>(game)?;
        let mut save = save.clone();
        let header = &mut save.record.header;
        (header.id, header.practice) = (RoundId(random_id()), Some(Practice::Loaded));
        (header.occasion, header.dealt_at) = (None, self.timestamp());
        let people = header.seats.iter_mut().filter(|sitter| sitter.player.is_some());
        let mut given = players.iter().cloned();
        let mut seated = BTreeSet::new();
        for sitter in people {
            let player = given.next().unwrap_or_else(|| self.player_named(sitter.name.clone()));
            if !seated.insert(player.id) {
                let twice = Impossible::Setup(format!("{} would have two seats", player.name));
                return Err(sav::Error { path: save.path, fault: twice.into() });
            }
            *sitter = Sitter::from(&player);
        }
        Ok(self.put_in_play(save.check(game)?, save.record.clock))
    }
}
