//! What a game supplies to the frame.

use egui::{Ui, Vec2};
use parlour_games::Player;
use parlour_games::ranking::Tally;
use parlour_play::class::link::SharedWord;
use parlour_play::{Action, Adapter, Attention, Error, Host, Match, Update};
use parlour_sound::Tune;

use super::command::Command;
use super::files::SAVES;
use crate::context::Cx;
use crate::kit::chart::Bar;
use crate::kit::{FileKind, Menu};
use crate::lists::Choice;

/// What a controller wants done.
#[must_use]
pub(crate) enum Next<A: Adapter> {
    Nothing,
    /// The match is to act.
    Act(Action<A>),
    /// The frame is to do this.
    Run(Command),
    /// The options have changed: the round is dealt again from this. One that has begun asks first.
    Redeal(A::Start),
    /// The round is to be taken out of play.
    Close,
}

/// The title and the bars of a chart of a player's wins.
pub(crate) type Chart = fn(&Tally) -> (&'static str, Vec<Bar>);

/// A game's side of its screen. It owns what is in motion, draws its views, and turns their intents
/// into actions. It reads the match and never changes it.
pub(crate) trait Controller: Sized + 'static {
    type Adapter: Adapter;
    /// What its views and menus return.
    type Intent: Clone;

    /// The files that it loads and saves.
    const FILES: FileKind = SAVES;
    /// Whether it has a [review](Self::review) beyond what a finished round shows by itself.
    const REVIEWS: bool = false;

    /// What puts a round into play as the screen opens. `players` are those who play it alone.
    fn first_action(
        _host: &mut Host,
        players: Option<Vec<Player>>,
    ) -> Option<Action<Self::Adapter>> {
        Some(Action::Resume(players))
    }

    /// Starts, with the round in progress resumed if there is one.
    fn open(cx: &mut Cx<'_>, game: &Match<Self::Adapter>) -> Self;

    /// Whether `command` can reach the round now. It cannot from another page, or in a pause.
    fn is_at_round(&self, _game: &Match<Self::Adapter>, _command: Command) -> bool {
        true
    }

    /// Its own menus, which follow the Game menu.
    fn menus(&self, game: &Match<Self::Adapter>) -> Vec<Menu<Self::Intent>>;

    /// Draws all that is under the bar.
    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, game: &Match<Self::Adapter>) -> Vec<Self::Intent>;

    fn act(
        &mut self,
        cx: &mut Cx<'_>,
        game: &Match<Self::Adapter>,
        intent: Self::Intent,
    ) -> Next<Self::Adapter>;

    /// Takes `command` first. It must see to New Game and Read Out, and hands back the rest.
    fn run(
        &mut self,
        cx: &mut Cx<'_>,
        game: &Match<Self::Adapter>,
        command: Command,
    ) -> Next<Self::Adapter>;

    /// Shows, sounds and tells what an action has done.
    fn updated(&mut self, cx: &mut Cx<'_>, game: &Match<Self::Adapter>, update: Update);

    /// Opens the review of the round in play, which is over.
    fn review(&mut self, _cx: &mut Cx<'_>, _game: &Match<Self::Adapter>) -> Next<Self::Adapter> {
        Next::Nothing
    }

    /// Says why an action was refused.
    fn refused(&mut self, cx: &mut Cx<'_>, error: Error) {
        cx.refuse(error);
    }

    /// Follows the clock and the searches, before and after each frame.
    fn advance(&mut self, _cx: &mut Cx<'_>, _game: &Match<Self::Adapter>) -> Next<Self::Adapter> {
        Next::Nothing
    }

    /// What its own pages and dialogs have the players attend to.
    fn attention(&self) -> Attention {
        Attention::Board
    }

    /// The size of its Options window.
    fn options_size(&self) -> Vec2;

    /// Draws the inside of that window.
    fn show_options(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> Option<Self::Intent>;

    /// The score tables that it always has, each with its title.
    fn score_tables(&self) -> Vec<(String, String)> {
        vec![(String::new(), "Built-in words".to_owned())]
    }

    /// The chart for a page of statistics beside the score table, if it has one.
    fn chart(&self) -> Option<Chart> {
        None
    }

    /// The name of the word list in use, or none for the built-in one, if it takes lists now.
    fn list_in_use(&self, _host: &Host) -> Option<Option<String>> {
        None
    }

    /// Takes up the word list that the player has chosen.
    fn choose_list(&mut self, _cx: &mut Cx<'_>, _choice: Choice) -> Next<Self::Adapter> {
        Next::Nothing
    }

    /// Takes up the word in a friend's link.
    fn play_word(&mut self, _cx: &mut Cx<'_>, _word: SharedWord) -> Next<Self::Adapter> {
        Next::Nothing
    }

    /// Whether quitting always asks, and offers to save.
    fn asks_before_quitting(&self) -> bool {
        false
    }

    /// The music that it wants now.
    fn tune(&self) -> Option<Tune> {
        None
    }
}
