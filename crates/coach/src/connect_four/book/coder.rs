//! The book's entropy coder: range asymmetric numeral systems (Jarek Duda), with fixed tables.

/// The size of an alphabet.
pub(super) const SYMBOLS: usize = 40;
const SCALE_BITS: u32 = 15;
const SCALE: u32 = 1 << SCALE_BITS;
/// Between symbols the state is at least this, and under 256 times this.
const FLOOR: u32 = 1 << 23;

/// Where each symbol's share of the scale ends, as it is stored.
pub(super) type Shares = [[u8; 2]; SYMBOLS];

/// A symbol's part of the scale.
#[derive(Clone, Copy)]
pub(super) struct Share {
    start: u32,
    width: u32,
}

impl Share {
    pub(super) fn of(shares: &Shares, symbol: usize) -> Self {
        let end = |symbol: usize| u32::from(u16::from_le_bytes(shares[symbol]));
        let start = symbol.checked_sub(1).map_or(0, end);
        Self { start, width: end(symbol).saturating_sub(start) }
    }

    /// The share of a bit that is as likely to be set as not.
    pub(super) fn of_bit(bit: u32) -> Self {
        Self { start: bit * SCALE / 2, width: SCALE / 2 }
    }
}

/// Divides the scale in proportion to `counts`, with some for every symbol that occurs.
pub(super) fn share_out(counts: &[u64; SYMBOLS]) -> Shares {
    let (total, spare) = (counts.iter().sum::<u64>().max(1), u64::from(SCALE) - SYMBOLS as u64);
    let mut end = 0;
    counts.map(|count| {
        end += (count * spare).div_ceil(total) as u16;
        end.to_le_bytes()
    })
}

/// The bytes from which a [`Decoder`] reads these symbols back, in order.
pub(super) fn encode(symbols: &[Share]) -> Vec<u8> {
    let (mut bytes, mut state) = (Vec::new(), FLOOR);
    for &Share { start, width } in symbols.iter().rev() {
        while state >= ((FLOOR >> SCALE_BITS) << u8::BITS) * width {
            bytes.push(state as u8);
            state >>= u8::BITS;
        }
        state = ((state / width) << SCALE_BITS) + state % width + start;
    }
    bytes.extend(state.to_le_bytes());
    bytes.reverse();
    bytes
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
