//! Dealing at random without repeats.

use parlour_store::Change;

use crate::Host;

/// From this many items, drawing until one is fresh is worth it against listing the fresh ones.
const LONG_DECK: usize = 20_000;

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
        let is_fresh = |item: &&T| !dealt.contains(&text(item));
        let draws = if items.len() < LONG_DECK { 0 } else { LONG_DECK };
        let drawn = (0..draws).filter_map(|_| self.dice.choice(items)).find(is_fresh);
        let mut fresh: Vec<&T> =
            drawn.map_or_else(|| items.iter().filter(is_fresh).collect(), |item| vec![item]);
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
