//! Giving out a link: a list's, a Wordle word's, a game's, or a hand-in.

use egui::{Context, Frame, ScrollArea, TextEdit, Ui};
use parlour_games::GameKind;
use parlour_games::hangman::Chances;
use parlour_play::class::Link;
use parlour_play::class::link::{Rules, SharedGame, SharedWord, Site};
use parlour_play::lists::WordList;
use parlour_play::wordle::Code;
use parlour_play::{Host, counted};

use crate::context::Services;
use crate::kit::{self, Answer, Dialog, Qr, Switch, TextField, icons, text};
use crate::theme::{Theme, font, size, space};

const CHANCES: [(Chances, &str); 3] =
    [(Chances::Half, "Half the word"), (Chances::Six, "6"), (Chances::Ten, "10")];
/// Two lines of the link show, which is enough to know it by.
const LINK_HEIGHT: f32 = 36.0;

enum Subject {
    List { list: WordList, rules: Rules, spoken: bool },
    Word(SharedWord),
    Game(SharedGame),
    HandIn(Link),
}

pub(crate) struct Share {
    subject: Subject,
    /// The site's address, as it is typed.
    site: String,
    /// It is not where the platform knows the site, nor for a pupil.
    is_site_asked: bool,
    /// The link or code, with its QR code if it fits one; or why there is none.
    made: Result<(String, Option<Qr>), String>,
    is_projected: bool,
    is_copied: bool,
}

impl Share {
    /// For `game` if that is a word game which suits the list, and otherwise for Hangman.
    pub(super) fn list(ctx: &Context, host: &Host, list: WordList, game: Option<GameKind>) -> Self {
        let game = game.filter(|&game| list.check_suits(game).is_ok());
        let rules = host.rules(game.unwrap_or(GameKind::Hangman));
        let spoken = host.is_spoken(rules.game(), &list);
        Self::new(ctx, host, Subject::List { list, rules, spoken })
    }

    pub(super) fn word(ctx: &Context, host: &Host, word: SharedWord) -> Self {
        Self::new(ctx, host, Subject::Word(word))
    }

    pub(super) fn game(ctx: &Context, host: &Host, game: SharedGame) -> Self {
        Self::new(ctx, host, Subject::Game(game))
    }

    pub(super) fn hand_in(ctx: &Context, host: &Host, link: Link) -> Self {
        Self { is_site_asked: false, ..Self::new(ctx, host, Subject::HandIn(link)) }
    }

    fn new(ctx: &Context, host: &Host, subject: Subject) -> Self {
        let own = kit::system(ctx).site();
        let is_site_asked = own.is_none();
        let site = own.and_then(|own| own.parse().ok()).or_else(|| host.site());
        let site = site.as_ref().map(Site::to_string).unwrap_or_default();
        let made = make(&subject, &site);
        Self { subject, site, is_site_asked, made, is_projected: false, is_copied: false }
    }

    /// Shows it, and says whether it has been closed.
    pub(super) fn show(&mut self, ctx: &Context, services: &mut Services) -> bool {
        let (title, name, advice) = match &self.subject {
            Subject::List { list, .. } => {
                ("Share this list", list.name.clone(), "Point your camera at this to play.")
            }
            Subject::Word(_) => (
                "Share this word",
                "A word for Wordle".into(),
                "Point your camera at this to play.",
            ),
            Subject::Game(game) => (
                "Send your move",
                format!("{} against {}", game.sender(), game.recipient()),
                "Point your camera at this to play.",
            ),
            Subject::HandIn(_) => {
                ("Hand in", services.player.to_string(), "Show this to your teacher.")
            }
        };
        if let (true, Ok((_, Some(qr)))) = (self.is_projected, &self.made) {
            self.is_projected = !qr.show_page(ctx, &name, advice);
            return false;
        }
        let mut dialog = Dialog::new(title).width(size::PAGE).cancel("Close");
        if let Ok((_, qr)) = &self.made {
            dialog = dialog.confirm(if self.has_site() { "Copy link" } else { "Copy code" });
            dialog = if qr.is_some() { dialog.other("QR code") } else { dialog };
        }
        let Some(answer) = dialog.show(ctx, |ui| self.body(ui, &services.host)) else {
            return false;
        };
        if self.is_site_asked {
            // An address that is refused has been pointed out, and leaves the old one.
            let _ = services.host.set_site(&self.site);
        }
        match (answer, &self.made) {
            (Answer::Confirm, Ok((link, _))) => {
                ctx.copy_text(link.clone());
                services.toast(format_args!("The {} is copied.", self.noun()));
                self.is_copied = true;
            }
            (Answer::Other, _) => self.is_projected = true,
            _ => return true,
        }
        false
    }

    fn has_site(&self) -> bool {
        !self.site.trim().is_empty()
    }

    fn noun(&self) -> &'static str {
        if self.has_site() { "link" } else { "code" }
    }

    fn body(&mut self, ui: &mut Ui, host: &Host) {
        let noun = self.noun();
        let mut has_changed = false;
        match &mut self.subject {
            Subject::List { list, rules, spoken } => {
                let before = (*rules, *spoken);
                options(ui, host, list, rules, spoken);
                has_changed = before != (*rules, *spoken);
            }
            Subject::Word(_) => {
                text::soft(ui, "Your friend plays this word without seeing it.");
            }
            Subject::Game(game) => {
                let friend = game.recipient();
                text::body(
                    ui,
                    &format!("Send this {noun} to {friend}. It holds the whole game so far."),
                );
            }
            Subject::HandIn(Link::HandIn(hand_in)) => {
                let found = hand_in.words.iter().filter(|result| result.wins > 0).count();
                let words = counted(hand_in.words.len(), "word");
                text::subheading(ui, &format!("{}, {}", hand_in.player, hand_in.list_name));
                text::body(ui, &format!("You have played {words} and found {found}."));
                text::body(ui, &format!("Copy the {noun} and send it to your teacher."));
            }
            Subject::HandIn(_) => {}
        }
        if self.is_site_asked {
            let field = TextField::new("Site address", &mut self.site);
            let field = |ui: &mut Ui| field.hint("None: give out a code").show(ui);
            let caption = "Site address, if Parlour is on the web";
            has_changed |= kit::labelled(ui, caption, field).response.changed();
        }
        if has_changed {
            (self.made, self.is_copied) = (make(&self.subject, &self.site), false);
        }
        match &self.made {
            Err(problem) => _ = text::problem(ui, problem),
            Ok((link, qr)) => {
                show_link(ui, link);
                if qr.is_none() {
                    text::caption(ui, "It is too long for a QR code. Copy it instead.");
                } else if !self.has_site() && !matches!(self.subject, Subject::HandIn(_)) {
                    text::caption(ui, "In any Parlour, press Open a Link and paste this code.");
                }
                if self.is_copied {
                    text::with_icon(ui, icons::CHECK, "Copied.", Theme::of(ui).colours.good);
                }
            }
        }
    }
}

fn make(subject: &Subject, site: &str) -> Result<(String, Option<Qr>), String> {
    let site = (!site.trim().is_empty()).then(|| site.parse::<Site>()).transpose();
    let site = site.map_err(|cause| cause.to_string())?;
    let text = match subject {
        Subject::List { list, rules, spoken } => {
            list.link(*rules, *spoken).and_then(|link| link.address(site.as_ref()))
        }
        // The friend's code is short enough to say aloud.
        Subject::Word(SharedWord { word, hard }) if site.is_none() => {
            Ok(Code { word: word.clone(), hard: *hard }.to_string())
        }
        Subject::Word(word) => Link::Word(word.clone()).address(site.as_ref()),
        Subject::Game(game) => Link::Game(game.clone()).address(site.as_ref()),
        Subject::HandIn(link) => link.address(site.as_ref()),
    };
    let text = text.map_err(|cause| cause.to_string())?;
    let qr = Qr::new(&text);
    Ok((text, qr))
}

fn options(ui: &mut Ui, host: &Host, list: &WordList, rules: &mut Rules, spoken: &mut bool) {
    let mut game = rules.game();
    let size = match list.count_for(game) {
        all if all == list.rows().len() => list.size(),
        some => format!("{some} of its {} fit {game}", list.size()),
    };
    text::strong(ui, &format!("{}: {size}", list.name));
    let is_narrow = kit::Shape::of(ui) == kit::Shape::Upright;
    let short = |game: GameKind| match game {
        GameKind::TimedHangman if is_narrow => "Timed",
        _ => game.title(),
    };
    if kit::segmented(ui, "Game", &mut game, &Rules::GAMES.map(|game| (game, short(game)))) {
        (*rules, *spoken) = (host.rules(game), host.is_spoken(game, list));
    }
    match rules {
        Rules::Hangman { chances } => _ = kit::labelled_segments(ui, "Chances", chances, &CHANCES),
        Rules::TimedHangman { untimed } => _ = ui.add(Switch::new("No clock", untimed)),
        Rules::Wordle { hard } => _ = ui.add(Switch::new("Hard mode", hard)),
    }
    ui.add(Switch::new("Pupils can hear each word first", spoken));
}

/// It can be selected by hand, where a browser refuses the clipboard.
fn show_link(ui: &mut Ui, mut link: &str) {
    let (colours, id) = (Theme::of(ui).colours, ui.scope_id().with("link"));
    let well = Frame::new().fill(colours.sunken).corner_radius(size::RADIUS).inner_margin(space::S);
    let edit = TextEdit::multiline(&mut link)
        .id(id)
        .frame(Frame::new())
        .font(font::regular(font::SMALL))
        .text_color(colours.ink_soft)
        .desired_rows(1)
        .desired_width(f32::INFINITY);
    let scroll = ScrollArea::vertical().id_salt("link").auto_shrink([false, true]);
    let scroll = scroll.max_height(LINK_HEIGHT).min_scrolled_height(LINK_HEIGHT);
    well.show(ui, |ui| scroll.show(ui, |ui| ui.add(edit)));
    ui.accesskit_node_builder(id, |node| node.set_label("Link"));
}
