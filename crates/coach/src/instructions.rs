//! Inner loops, compiled for several kinds of processor and chosen at run time.

use std::fmt;

/// A set of instructions that this processor has. Every set gives the same search, node for node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Instructions {
    /// Those that work here, from the portable ones to the fastest.
    pub fn available() -> Vec<Self> {
        let sets = [
            (Set::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx512, x86::has_avx512()),
        ];
        sets.into_iter().filter_map(|(set, works)| works.then_some(Self(set))).collect()
    }

    /// The fastest that work here.
    pub fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self(Set::Portable))
    }

    /// Runs `kernel` with these instructions. They reach only the code that is inlined into it.
    #[inline(always)]
    #[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
    pub(crate) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        match self.0 {
            Set::Portable => portable(kernel),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `available` makes this value, having found the features.
            Set::Avx2 => unsafe { x86::avx2(kernel) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Set::Avx512 => unsafe { x86::avx512(kernel) },
        }
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            Set::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => "AVX-512",
        })
    }
}

#[inline(never)]
fn portable<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    /// One list of features serves both the test and the code that needs them.
    macro_rules! variant {
        ($name:ident, $test:ident: $($feature:tt),+) => {
            pub(super) fn $test() -> bool {
                $(is_x86_feature_detected!($feature))&&+
            }

            $(#[target_feature(enable = $feature)])+
            pub(super) fn $name<T>(kernel: impl FnOnce() -> T) -> T {
                kernel()
            }
        };
    }

    variant!(avx2, has_avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
    variant!(avx512, has_avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vpopcntdq",
        "bmi1", "bmi2", "lzcnt", "popcnt");
}
