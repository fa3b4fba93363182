//! One copy of the program, at one game, on a scratch folder.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use parlour_games::round::Practice;
use parlour_games::{GameKind, Player};
use parlour_play::{
    Action, Adapter, Attention, BuiltInData, Data, Entropy, Error, File, Host, Job, ManualClock,
    Match, Platform, SearchServer, Session, Update, Workers,
};
use parlour_store::Store;
use tempfile::TempDir;

#[derive(Debug)]
struct Machine;

impl Entropy for Machine {
    fn random(&self) -> u128 {
        fastrand::u128(..)
    }
}

impl Workers for Machine {
    fn run(&self, work: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(work);
    }

    /// Through JSON, as in a browser. The window's and the terminal's tests take the direct way.
    fn search(&self, job: Job) {
        let (name, (request, replies)) = (job.name, job.into_json());
        std::thread::spawn(move || {
            SearchServer::default().answer(name, &request, &BuiltInData, replies);
        });
    }
}

pub(crate) struct Room<A: Adapter> {
    pub(crate) host: Host,
    pub(crate) game: Match<A>,
    pub(crate) clock: ManualClock,
    pub(crate) dir: Rc<TempDir>,
}

impl<A: Adapter> Room<A> {
    pub(crate) fn new(game: GameKind) -> Self {
        Self::with_data(game, Arc::new(BuiltInData))
    }

    pub(crate) fn with_data(game: GameKind, data: Arc<dyn Data>) -> Self {
        Self::open(game, Rc::new(tempfile::tempdir().unwrap()), ManualClock::default(), data)
    }

    fn open(game: GameKind, dir: Rc<TempDir>, clock: ManualClock, data: Arc<dyn Data>) -> Self {
        let host = Host::new(Platform {
            storage: Box::new(Store::open(&dir.path().join("data"), Duration::ZERO).unwrap()),
            clock: Arc::new(clock.clone()),
            entropy: Box::new(Machine),
            data,
            workers: Arc::new(Machine),
            region: None,
        });
        Self { host: host.with_dice(1), game: Match::new(game), clock, dir }
    }

    /// Another copy of the program, on the same data.
    pub(crate) fn second_copy(&self) -> Self {
        Self::open(
            self.game.game(),
            Rc::clone(&self.dir),
            self.clock.clone(),
            Arc::new(BuiltInData),
        )
    }

    /// Ends the program with nothing closed or flushed, and starts it again.
    pub(crate) fn crash(self) -> Self {
        let Self { host, game, clock, dir } = self;
        drop(host);
        Self::open(game.game(), dir, clock, Arc::new(BuiltInData))
    }

    pub(crate) fn player(&mut self, name: &str) -> Player {
        self.host.player_named(name.parse().unwrap())
    }

    pub(crate) fn session(&self) -> &Session<A> {
        self.game.session().unwrap()
    }

    pub(crate) fn position(&self) -> &A::Rules {
        self.session().position()
    }

    pub(crate) fn practice(&self) -> Option<Practice> {
        self.session().round().practice()
    }

    pub(crate) fn act(&mut self, action: Action<A>) -> Result<Update, Error> {
        self.game.act(&mut self.host, action)
    }

    pub(crate) fn answer(&mut self, yes: bool) -> Update {
        self.game.answer(&mut self.host, yes).unwrap()
    }

    /// Acts, says yes to any question, and waits for the searches.
    #[track_caller]
    pub(crate) fn agree(&mut self, action: Action<A>) -> Update {
        let update = self.game.act_agreed(&mut self.host, action).unwrap();
        self.game.wait();
        update
    }

    #[track_caller]
    pub(crate) fn play(&mut self, input: A::Input) {
        self.act(Action::Play(input)).unwrap();
    }

    /// What a refused move is told.
    #[track_caller]
    pub(crate) fn refusal(&mut self, input: A::Input) -> String {
        self.act(Action::Play(input)).unwrap_err().to_string()
    }

    pub(crate) fn save(&mut self, name: &str) -> File {
        match self.agree(Action::Save(name.to_owned())) {
            Update::Saved(file) => file,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn attend(&mut self, attention: Attention) -> Update {
        self.game.poll(&mut self.host, attention)
    }

    pub(crate) fn pass(&self, seconds: u64) {
        self.clock.advance(Duration::from_secs(seconds));
    }
}
