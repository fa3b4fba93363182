//! The book's entropy coder: range asymmetric numeral systems (Jarek Duda), with fixed tables.

/// The size of an alphabet.
pub const SYMBOLS: usize = 40;
/// The bits of the scale.
pub const SCALE_BITS: u32 = 15;
/// What the symbols' shares add up to, at most.
pub const SCALE: u32 = 1 << SCALE_BITS;
/// Between symbols the state is at least this, and under 256 times this.
pub const FLOOR: u32 = 1 << 23;

/// Where each symbol's share of the scale ends, as it is stored.
pub type Shares = [[u8; 2]; SYMBOLS];

/// A symbol's part of the scale.
#[derive(Clone, Copy)]
pub struct Share {
    /// Where it begins.
    pub start: u32,
    /// How much it takes.
    pub width: u32,
}

impl Share {
    /// The share of `symbol`.
    pub fn of(shares: &Shares, symbol: usize) -> Self {
        let end = |symbol: usize| u32::from(u16::from_le_bytes(shares[symbol]));
        let start = symbol.checked_sub(1).map_or(0, end);
        Self { start, width: end(symbol).saturating_sub(start) }
    }

    /// The share of a bit that is as likely to be set as not.
    pub fn of_bit(bit: u32) -> Self {
        Self { start: bit * SCALE / 2, width: SCALE / 2 }
    }
}

/// Reads symbols, and gives none once the bytes make no sense.
pub(super) struct Decoder<'a> {
    state: u32,
    bytes: &'a [u8],
}

impl<'a> Decoder<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Option<Self> {
        let (state, bytes) = bytes.split_first_chunk()?;
        Some(Self { state: u32::from_be_bytes(*state), bytes })
    }

    pub(super) fn symbol(&mut self, shares: &Shares) -> Option<usize> {
        let point = (self.state % SCALE) as u16;
        let symbol = shares.iter().filter(|&&end| u16::from_le_bytes(end) <= point).count();
        self.pass((symbol < SYMBOLS).then(|| Share::of(shares, symbol))?)?;
        Some(symbol)
    }

    pub(super) fn bit(&mut self) -> Option<u32> {
        let bit = self.state % SCALE / (SCALE / 2);
        self.pass(Share::of_bit(bit))?;
        Some(bit)
    }

    fn pass(&mut self, Share { start, width }: Share) -> Option<()> {
        let within = (self.state % SCALE).checked_sub(start)?;
        self.state = width.checked_mul(self.state >> SCALE_BITS)?.checked_add(within)?;
        while self.state < FLOOR {
            self.state = (self.state << u8::BITS) | u32::from(*self.bytes.split_off_first()?);
        }
        Some(())
    }
}
