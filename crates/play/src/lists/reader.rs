//! Reading a list on a worker. A million words take a second or more, which no frame can wait for.

use std::sync::Arc;

use parlour_formats::lists::{Choices, Table};
use serde::{Deserialize, Serialize};

use super::source::{Opened, Source};
use crate::{Background, Data, File, Host, Replies, Search, Task};

/// Opens files of any kind and length.
#[derive(Clone, Debug)]
pub struct ListReader {
    background: Background,
    data: Arc<dyn Data>,
}

impl Host {
    /// For reading lists on its workers.
    pub fn list_reader(&self) -> ListReader {
        ListReader { background: self.background.clone(), data: Arc::clone(&self.data) }
    }
}

impl ListReader {
    /// Fetches a source, opens it, and hands both to `finish`, all in the background.
    pub fn start<T: Send + 'static, E: Send + 'static>(
        &self,
        fetch: impl FnOnce() -> Result<Source, E> + Send + 'static,
        finish: impl Fn(Source, Opened) -> T + Send + 'static,
    ) -> Task<Result<T, E>> {
        let Self { background, data } = self.clone();
        self.background.start_replying(move |replies| match fetch() {
            Err(cause) => replies.send(Err(cause)),
            Ok(source) => {
                let request =
                    ListSearch { file: File::clone(&source.file), choices: source.choices.clone() };
                let replies =
                    replies.taking(move |opened| Some(Ok(finish(source.clone(), opened))));
                background.search(&request, replies, Arc::default(), data);
            }
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ListSearch {
    file: File,
    choices: Choices,
}

impl Search for ListSearch {
    const NAME: &str = "word-list";
    type Reply = Opened;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Opened>) {
        replies.send(
            Source { file: Arc::new(self.file), choices: self.choices }.open_with(Table::open),
        );
    }
}
