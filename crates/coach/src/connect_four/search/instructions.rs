//! The search's inner step, compiled for several kinds of processor and chosen at run time.

use super::children::Children;
use super::node::Node;
use super::table::Table;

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

    /// [`Children::examine`], with these instructions.
    #[inline(always)]
    #[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
    pub(super) fn examine(
        self,
        children: &mut Children,
        node: Node,
        moves: u64,
        target: i32,
        table: &Table,
    ) -> i32 {
        match self.0 {
            Set::Portable => portable(children, node, moves, target, table),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `available` makes this value, having found the features.
            Set::Avx2 => unsafe { x86::avx2(children, node, moves, target, table) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Set::Avx512 => unsafe { x86::avx512(children, node, moves, target, table) },
        }
    }
}

#[inline(never)]
fn portable(children: &mut Children, node: Node, moves: u64, target: i32, table: &Table) -> i32 {
    children.examine(node, moves, target, table)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{Children, Node, Table};

    /// One list of features serves both the test and the code that needs them.
    macro_rules! variant {
        ($name:ident, $test:ident: $($feature:tt),+) => {
            pub(super) fn $test() -> bool {
                $(is_x86_feature_detected!($feature))&&+
            }

            $(#[target_feature(enable = $feature)])+
            pub(super) fn $name(
                children: &mut Children, node: Node, moves: u64, target: i32, table: &Table,
            ) -> i32 {
                children.examine(node, moves, target, table)
            }
        };
    }

    variant!(avx2, has_avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
    variant!(avx512, has_avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vpopcntdq",
        "bmi1", "bmi2", "lzcnt", "popcnt");
}
