//! A new list as far as it has been typed, in case the program ends before it can ask: a phone
//! closes hidden pages without warning.

use parlour_play::Setting;
use serde::{Deserialize, Serialize};

use super::draft::Draft;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Unkept {
    name: String,
    pub(super) text: String,
}

impl Setting for Unkept {
    const KEY: &'static str = "unkept-list";
}

impl Unkept {
    /// What has been typed in `draft`, if anything.
    pub(super) fn of(draft: &Draft) -> Option<Self> {
        let text = draft.text.clone().filter(|_| draft.has_typing())?;
        Some(Self { name: draft.name.clone(), text })
    }

    /// Types it into an empty `draft` again, and says whether there was anything to type.
    pub(super) fn resume(self, draft: &mut Draft) -> bool {
        draft.name = self.name;
        draft.retype(self.text);
        draft.has_typing()
    }
}
