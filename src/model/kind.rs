//! The kinds of square. A kind is a name for some families of groups, and everything else follows from those.

use std::cmp::Reverse;

use super::group::Family::{
    self, BentDiagonals, Blocks, BrokenDiagonals, Columns, Diagonals, FacingPairs, HalfLines, HalfwayPairs, InnerLines,
    OppositePairs, Rows,
};

/// Which groups of cells must make the total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Rows, columns and both diagonals share one total.
    #[default]
    Magic,
    /// Rows and columns alone do.
    SemiMagic,
    /// Magic, and every broken diagonal makes the total too.
    Pandiagonal,
    /// Magic, and all pairs of cells opposite through the centre have one sum.
    Associative,
    /// Both pandiagonal and associative.
    Ultramagic,
    /// Pandiagonal; all 2×2 blocks, wrapping, have one sum; and so do all pairs half the order apart on a diagonal.
    MostPerfect,
    /// Semi-magic; each half of a row or a column makes half the total, and each bent diagonal the total; and all 2×2
    /// blocks, wrapping, have one sum.
    Franklin,
    /// Magic, and still so each time that the outer ring is taken off, down to order 3 or 4.
    Bordered,
    /// Magic, and still so with every number squared.
    Bimagic,
}

impl Kind {
    pub(crate) const ALL: &[Self] = &[
        Self::Magic,
        Self::SemiMagic,
        Self::Pandiagonal,
        Self::Associative,
        Self::Ultramagic,
        Self::MostPerfect,
        Self::Franklin,
        Self::Bordered,
        Self::Bimagic,
    ];

    /// Its name and its families, those of lines first.
    const fn definition(self) -> (&'static str, &'static [Family]) {
        match self {
            Self::Magic => ("magic", &[Rows, Columns, Diagonals]),
            Self::SemiMagic => ("semi-magic", &[Rows, Columns]),
            Self::Pandiagonal => ("pandiagonal", &[Rows, Columns, Diagonals, BrokenDiagonals]),
            Self::Associative => ("associative", &[Rows, Columns, Diagonals, OppositePairs]),
            Self::Ultramagic => ("ultramagic", &[Rows, Columns, Diagonals, BrokenDiagonals, OppositePairs]),
            Self::MostPerfect => ("most-perfect", &[Rows, Columns, Diagonals, BrokenDiagonals, HalfwayPairs, Blocks]),
            Self::Franklin => ("franklin", &[Rows, Columns, HalfLines, BentDiagonals, Blocks]),
            Self::Bordered => ("bordered", &[Rows, Columns, Diagonals, InnerLines, FacingPairs]),
            Self::Bimagic => ("bimagic", &[Rows, Columns, Diagonals]),
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        self.definition().0
    }

    pub(crate) const fn families(self) -> &'static [Family] {
        self.definition().1
    }

    /// Whether the squares of the numbers must make one total in every line too.
    pub(crate) fn weighs_squares(self) -> bool {
        self == Self::Bimagic
    }

    /// The other kinds that ask for nothing but what this one does, the strictest first.
    pub(crate) fn looser(self) -> Vec<Self> {
        let is_looser = |kind: &Self| {
            *kind != self && !kind.weighs_squares() && kind.families().iter().all(|its| self.families().contains(its))
        };
        let mut kinds: Vec<_> = Self::ALL.iter().copied().filter(is_looser).collect();
        kinds.sort_by_key(|kind| Reverse(kind.families().len()));
        kinds
    }
}
