//! Dealing at random without repeats.

use parlour_store::Change;

use crate::host::Host;

/// From this many items, drawing until one is fresh is worth it against listing the fresh ones.
const LONG_DECK: usize = 20_000;

/// What a deal took from a deck. It is stored only if the round is.
#[derive(Clone, Debug)]
pub(crate) struct Draw {
    deck: String,
    item: String,
    /// The items that went back in first, because all had been dealt.
    returned: Vec<String>,
}

impl Draw {
    pub(crate) fn changes(self) -> impl Iterator<Item = Change> {
        let Self { deck, item, returned: items } = self;
        let returned = (!items.is_empty()).then(|| Change::Undealt { deck: deck.clone(), items });
        returned.into_iter().chain([Change::Dealt { deck, item }])
    }
}

impl Host {
    /// Picks one of `items` that has not been dealt from `deck`, and starts over when all have
    /// been. `text` tells items apart. Choices that overlap, such as one topic and all topics,
    /// can share a deck. A seeded deal leaves the deck alone.
    pub(crate) fn pick<'a, T>(
        &mut self,
        deck: &str,
        items: &'a [T],
        text: impl Fn(&T) -> String,
    ) -> Option<(&'a T, Option<Draw>)> {
        if self.seeded {
            return Some((self.dice.choice(items)?, None));
        }
        let dealt = self.database().dealt(deck);
        let is_fresh = |item: &&T| !dealt.contains(&text(item));
        let draws = if items.len() < LONG_DECK { 0 } else { LONG_DECK };
        let drawn = (0..draws).filter_map(|_| self.dice.choice(items)).find(is_fresh);
        let mut fresh: Vec<&T> =
            drawn.map_or_else(|| items.iter().filter(is_fresh).collect(), |item| vec![item]);
        let mut returned = Vec::new();
        if fresh.is_empty() {
            (fresh, returned) = (items.iter().collect(), items.iter().map(&text).collect());
        }
        let item = self.dice.choice(fresh)?;
        Some((item, Some(Draw { deck: deck.to_owned(), item: text(item), returned })))
    }
}
