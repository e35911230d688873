//! The contracts that a table plays, each with its multiplier.

use crate::Trump;
use crate::cards::Family;
use crate::named::Named;
use crate::options::HouseRules;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contracts {
    /// A bit for each of [`Trump::EVERY`].
    played: u16,
    multipliers: [i32; Family::VALUES.len()],
}

impl Contracts {
    pub const NONE: Self = Self { played: 0, multipliers: [1; _] };
    pub const SUITS: Self = Self { played: 0b1111, ..Self::NONE };
    /// The suits, obenabe and undenufe.
    pub const SWISS: Self = Self { played: 0b11_1111, ..Self::NONE };

    /// The suits, and no trumps or all trumps where the table plays them.
    pub fn french(house: &mut HouseRules) -> Self {
        Self::SUITS.with(&house.some_of("extra_contracts", &[Family::NoTrumps, Family::AllTrumps]))
    }

    /// Adds the usual contracts of these families: a Guschti turns after five tricks.
    pub fn with(self, families: &[Family]) -> Self {
        let usual = Trump::EVERY.iter().copied().filter(|trump| *trump < Trump::Guschti4Obenabe);
        self.and(usual.filter(|trump| families.contains(&trump.family())))
    }

    pub fn and(self, more: impl IntoIterator<Item = Trump>) -> Self {
        let played = more.into_iter().fold(self.played, |all, trump| all | 1 << trump as u8);
        Self { played, ..self }
    }

    pub fn times(mut self, multipliers: &[(Family, i32)]) -> Self {
        multipliers.iter().for_each(|(family, times)| self.multipliers[family.place()] = *times);
        self
    }

    pub fn has(&self, trump: Trump) -> bool {
        self.played >> trump as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Trump> + Clone {
        Trump::EVERY.iter().copied().filter(move |trump| self.has(*trump))
    }

    /// Whether the same count is worth more under one than under another.
    pub fn count_differently(self) -> bool {
        let multipliers = || self.iter().map(|trump| self.multiplier(trump));
        multipliers().min() != multipliers().max()
    }

    pub fn multiplier(&self, trump: Trump) -> i32 {
        self.multipliers[trump.family().place()]
    }
}
