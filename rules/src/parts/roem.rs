//! Runs, fours and stuk that fall within one trick.

use crate::Rank;
use crate::cards::{CardSet, Ranking};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Roem {
    pub four: i32,
    pub four_jacks: i32,
    /// Whether four sevens, eights or nines count.
    pub low_fours: bool,
    /// Whether roem that nobody claims is lost.
    pub must_be_claimed: bool,
}

impl Roem {
    pub const STUK: i32 = 20;
    pub const RUN_OF_THREE: i32 = 20;
    pub const RUN_OF_FOUR: i32 = 50;

    pub fn in_trick(&self, ranking: &Ranking, trick: CardSet) -> i32 {
        let has_run = |length| {
            trick.iter().filter_map(|top| CardSet::run(top, length)).any(|run| run.within(trick))
        };
        let four =
            trick.first().map(|card| card.rank()).filter(|rank| trick == CardSet::rank(*rank));
        let combination = match four {
            Some(rank) => self.four_of(rank),
            None if has_run(4) => Self::RUN_OF_FOUR,
            None if has_run(3) => Self::RUN_OF_THREE,
            None => 0,
        };
        combination + if ranking.bela().within(trick) { Self::STUK } else { 0 }
    }

    pub fn four_of(&self, rank: Rank) -> i32 {
        match rank {
            Rank::Jack => self.four_jacks,
            _ if rank >= Rank::Ten || self.low_fours => self.four,
            _ => 0,
        }
    }

    /// Whether so many tricks can hold exactly this much.
    pub fn can_reach(&self, roem: i32, tricks: usize) -> bool {
        let of_a_trick = [0, Self::RUN_OF_THREE, Self::RUN_OF_FOUR, self.four, self.four_jacks];
        let mut sums = vec![0];
        for _ in 0..tricks {
            sums = sums.iter().flat_map(|sum| of_a_trick.map(|more| sum + more)).collect();
            sums.sort_unstable();
            sums.dedup();
        }
        sums.iter().any(|sum| roem == *sum || tricks > 0 && roem == sum + Self::STUK)
    }
}
