//! Dealing at random without repeats.

use parlour_store::Change;

use crate::Host;

impl Host {
    /// Picks one of `items` that has not been dealt from `deck`, and starts over when all have
    /// been. `text` tells items apart. Choices that overlap, such as one topic and all topics,
    /// can share a deck.
    pub(crate) fn pick<'a, T>(
        &mut self,
        deck: &str,
        items: &'a [T],
        text: impl Fn(&T) -> String,
    ) -> Option<&'a T> {
        if self.seeded {
            return self.dice.choice(items);
        }
        let dealt = self.store.dealt(deck);
        let mut fresh: Vec<&T> = items.iter().filter(|item| !dealt.contains(&text(item))).collect();
        if fresh.is_empty() {
            let items_used = items.iter().map(&text).collect();
            self.keep(Change::Undealt { deck: deck.to_owned(), items: items_used });
            fresh = items.iter().collect();
        }
        let item = self.dice.choice(fresh)?;
        self.keep(Change::Dealt { deck: deck.to_owned(), item: text(item) });
        Some(item)
    }
}
