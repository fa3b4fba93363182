//! Opening and saving games.

use std::error::Error;
use std::path::Path;

use parlour_games::GameKind;
use parlour_games::scrabble::Scrabble;
use parlour_host::scrabble::{GcgFile, Table, is_gcg};
use parlour_host::{Save, sav};

use super::popups::Popup;
use super::screen::ScoreKeeper;
use super::{Filing, Intent, Purpose};
use crate::kit::{FileChooser, FileKind};
use crate::shell::{Cx, LOADING};

pub(super) const GAMES: FileKind =
    FileKind { name: "Scrabble games (.gcg, .sav)", endings: &[GcgFile::ENDING, sav::ENDING] };
/// The most remarks on a file that are shown.
const REMARKS: usize = 8;

impl ScoreKeeper {
    pub(super) fn file(&mut self, cx: &mut Cx<'_>, filing: Filing) {
        let opened = match filing {
            Filing::Choose(purpose) => {
                let chooser = match purpose {
                    Purpose::Open => FileChooser::open(LOADING, GAMES),
                    Purpose::Save => {
                        FileChooser::save("Save Game (as .gcg or .sav)", GAMES, "scrabble")
                    }
                };
                return self.popup = Some(Popup::Chooser(purpose, chooser));
            }
            Filing::Use(Purpose::Save, path) => return self.save(cx, &path),
            Filing::Use(Purpose::Open, path) => self.open_game(cx, &path, false),
            Filing::OpenAgreed(path) => self.open_game(cx, &path, true),
        };
        if let Err(cause) = opened {
            cx.cannot_open(cause);
        }
    }

    fn open_game(
        &mut self,
        cx: &mut Cx<'_>,
        path: &Path,
        agreed: bool,
    ) -> Result<(), Box<dyn Error>> {
        if is_gcg(path) {
            // An imported game that this one replaces is still in its file, so nothing is asked.
            let file = GcgFile::read(path)?;
            let table = Table::import(&mut cx.host, &file)?;
            self.sit_at(cx, table);
            tell_remarks(cx, &file);
            return Ok(());
        }
        let save = Save::read(path)?;
        let replacing = cx.host.replacing_by_load::<Scrabble>(&save, GameKind::Scrabble, &[]);
        let then = Intent::File(Filing::OpenAgreed(path.to_owned()));
        if self.asking.replace(replacing.filter(|_| !agreed), then).is_some() {
            let session = cx.host.load(&save, GameKind::Scrabble, &[])?;
            self.sit_at(cx, Table::of(&cx.host, session));
        }
        Ok(())
    }

    fn save(&self, cx: &mut Cx<'_>, path: &Path) {
        let Some(table) = &self.table else { return };
        match is_gcg(path) {
            true => cx.tell_saved(path, table.export(path)),
            false => cx.tell_saved(path, table.session().save(path)),
        }
    }
}

fn tell_remarks(cx: &mut Cx<'_>, file: &GcgFile) {
    let remarks = &file.recorded().remarks;
    let more = remarks.get(REMARKS..).filter(|more| !more.is_empty());
    let more = more.map(|more| format!("And {} more, which “parlour check” lists.", more.len()));
    let told = remarks.iter().take(REMARKS).map(|remark| format!("At {remark}.")).chain(more);
    if !remarks.is_empty() {
        cx.tell("About this record", told.collect::<Vec<_>>().join("\n\n"));
    }
}
