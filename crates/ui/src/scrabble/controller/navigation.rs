//! Going from page to page, and starting games.

use parlour_games::scrabble::{HouseRules, Level};
use parlour_play::Action;
use parlour_play::scrabble::{Lexicon, ScrabbleAdapter, Session, Start};

use super::{GAME, Game, Page, ScrabbleController, form, usual_rules};
use crate::context::Cx;
use crate::frame::{Command, Next};
use crate::kit::focus;
use crate::scrabble::dialogs::dictionary::Dictionary;
use crate::scrabble::dialogs::instructions::Instructions;
use crate::scrabble::intent::Navigation;
use crate::scrabble::pages::leaders::Leaders;
use crate::scrabble::pages::levels::LevelForm;
use crate::scrabble::pages::results::Pane;
use crate::scrabble::popups::Popup;
use crate::scrabble::study::StudyPage;

impl ScrabbleController {
    pub(super) fn navigate(
        &mut self,
        cx: &mut Cx<'_>,
        game: &Game,
        to: Navigation,
    ) -> Next<ScrabbleAdapter> {
        let session = game.session();
        let page = match to {
            Navigation::Start => Page::Start { unfinished: !cx.host.unfinished(GAME).is_empty() },
            Navigation::NewGame => Page::NewGame(form(&cx.host, self.names.clone())),
            Navigation::Results => Page::Game(Pane::default()),
            Navigation::LeaderBoard => {
                Page::Leaders(Leaders::read(&cx.host, session.and_then(|it| it.position().level())))
            }
            Navigation::Table(level) => {
                self.page = Page::Leaders(Leaders::read(&cx.host, level));
                return Next::Nothing;
            }
            Navigation::Levels => {
                let (lists, word_list) =
                    (cx.host.word_list_names(), usual_rules(&cx.host).word_list);
                Page::Levels(LevelForm {
                    usual: cx.host.setting(),
                    lists,
                    word_list,
                    problem: None,
                })
            }
            Navigation::StepThrough | Navigation::Review => {
                let Some(session) = session else { return Next::Nothing };
                Page::Study(Box::new(match to {
                    Navigation::Review => StudyPage::review(session),
                    _ if session.is_over() => StudyPage::new(session, 0),
                    _ => StudyPage::new(session, latest_own_move(session)),
                }))
            }
            Navigation::Against(level) => return self.begin_against(cx, level),
            Navigation::PlayAgain => {
                let start = session.and_then(Session::next_game);
                return start.map_or(Next::Nothing, |start| Next::Act(Action::Start(start)));
            }
            Navigation::Begin => return self.begin(cx),
            Navigation::Continue => return Next::Act(Action::Resume(None)),
            Navigation::Instructions => {
                self.scoring.popup = Some(Popup::Instructions(Instructions::open(cx.egui)));
                return Next::Nothing;
            }
            Navigation::OwnLists => return Next::Run(Command::Lists),
            Navigation::Quit => return Next::Run(Command::Quit),
        };
        self.turn_to(cx, session, page);
        match self.page {
            Page::Game(_) | Page::Study(_) | Page::Leaders(_) => Next::Nothing,
            Page::Start { .. } | Page::NewGame(_) | Page::Levels(_) => Next::Close,
        }
    }

    pub(super) fn turn_to(&mut self, cx: &mut Cx<'_>, session: Option<&Session>, page: Page) {
        let in_play = session.filter(|it| !it.is_over() && matches!(page, Page::Game(_)));
        cx.announce(in_play.map_or_else(|| page.title(), |it| self.computer.standing(it)));
        focus::clear(cx.egui);
        self.page = page;
    }

    fn begin_against(&mut self, cx: &mut Cx<'_>, level: Level) -> Next<ScrabbleAdapter> {
        let Page::Levels(form) = &self.page else { return Next::Nothing };
        let player = cx.host.current_player();
        let rules = HouseRules { word_list: form.word_list.clone(), ..cx.host.setting() };
        cx.host.set_setting(&level);
        Next::Act(Action::Start(Start::against(level, player, rules)))
    }

    /// The dictionary, with no game to say which words count.
    pub(super) fn look_up(&mut self, cx: &Cx<'_>) {
        let lexicon = Lexicon::named(&cx.host, usual_rules(&cx.host).word_list.as_deref());
        let finder = lexicon.finder(&cx.host);
        let dictionary = Dictionary::new(lexicon, Some(finder), String::new());
        self.scoring.popup = Some(Popup::Dictionary(Box::new(dictionary)));
    }

    fn begin(&mut self, cx: &mut Cx<'_>) -> Next<ScrabbleAdapter> {
        let Page::NewGame(form) = &self.page else { return Next::Nothing };
        match cx.host.players_named(form.names()) {
            Ok(players) => Next::Act(Action::Start(Start::new(players, form.rules.clone()))),
            Err(refusal) => {
                self.refuse(cx, refusal);
                Next::Nothing
            }
        }
    }
}

/// The index of the latest step that was not the computer's.
fn latest_own_move(session: &Session) -> usize {
    let own =
        session.entries().enumerate().filter(|(_, line)| !session.round().is_computer(line.seat));
    own.last().map_or(0, |(step, _)| step)
}
