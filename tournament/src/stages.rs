//! From one stage of an event to the next: who goes on, and the list over all stages.

use std::collections::{BTreeMap, BTreeSet};

/// How an entrant finished a stage. `Who` is the same in every stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finisher<Who> {
    pub who: Who,
    pub pool: Option<u32>,
    pub rank: usize,
    pub overall_rank: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    /// The first and the last place, from 1.
    Places(usize, usize),
    /// The best so many in a hundred, rounded up.
    Percent(usize),
}

/// Who goes on from one stage.
#[derive(Clone, Copy, Debug)]
pub struct Selection {
    pub quota: Quota,
    /// Of all pools together, and not of each.
    pub overall: bool,
    /// So many more: the best of those who come next in their pools.
    pub best_of_next: usize,
}

/// Two who share a rank, of whom only one would go on.
#[derive(Debug, PartialEq, Eq)]
pub struct LevelAtTheCut<'a, Who>(pub [&'a Finisher<Who>; 2]);

impl Selection {
    /// Those who go on, each with their place, the strongest first. Whoever is `already_in` is
    /// passed over, and the next takes that turn.
    pub fn choose<'a, Who: Ord>(
        &self,
        finishers: &'a [Finisher<Who>],
        already_in: &BTreeSet<Who>,
    ) -> Result<Vec<(usize, &'a Finisher<Who>)>, LevelAtTheCut<'a, Who>> {
        let rank = |one: &Finisher<Who>| if self.overall { one.overall_rank } else { one.rank };
        let mut lists: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for finisher in finishers {
            lists.entry(finisher.pool.filter(|_| !self.overall)).or_default().push(finisher);
        }
        let (mut chosen, mut next, mut passed) = (Vec::new(), Vec::new(), Vec::new());
        for list in lists.values_mut() {
            list.sort_by_key(|one| rank(one));
            let (first, last) = match self.quota {
                Quota::Places(first, last) => (first, last),
                Quota::Percent(percent) => (1, (list.len() * percent).div_ceil(100)),
            };
            let free = (1..).zip(list.iter().copied());
            let free = free.filter(|(_, one)| !already_in.contains(&one.who));
            let (above, below): (Vec<_>, Vec<_>) = free.partition(|(place, _)| *place < first);
            let mut below = below.into_iter();
            chosen.extend(below.by_ref().take(last.saturating_add(1).saturating_sub(first)));
            next.extend(below.next());
            passed.extend(above.into_iter().chain(below));
        }
        next.sort_by_key(|(_, one)| one.overall_rank);
        let unlucky = next.split_off(self.best_of_next.min(next.len()));
        if let Some(((_, one), (_, other))) = next.last().zip(unlucky.first())
            && one.overall_rank == other.overall_rank
        {
            return Err(LevelAtTheCut([one, other]));
        }
        chosen.append(&mut next);
        for (_, other) in unlucky.into_iter().chain(passed) {
            let is_level = |one: &&Finisher<Who>| {
                rank(one) == rank(other) && (self.overall || one.pool == other.pool)
            };
            if let Some(one) = chosen.iter().map(|(_, one)| *one).find(is_level) {
                return Err(LevelAtTheCut([one, other]));
            }
        }
        chosen.sort_by_key(|(place, one)| (*place, one.overall_rank));
        Ok(chosen)
    }
}

/// A stage's result, for [`event_ranking`].
pub struct StageResult<Who> {
    /// Its entrants come from other stages.
    pub is_later: bool,
    pub finishers: Vec<Finisher<Who>>,
    /// They keep their rank in the stage, and a later one passes them over.
    pub withdrawn: BTreeSet<Who>,
    pub struck_off: BTreeSet<Who>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventPlace<Who> {
    pub rank: usize,
    pub who: Who,
    /// The position of the stage that decided it.
    pub stage: usize,
    pub struck_off: bool,
}

/// One list over all stages, each of which stands after those that it draws from. The first stages
/// are listed by place. Each later one then puts its entrants in its own order, from the best place
/// that any of them held: a final at the top, and a consolation further down. Whoever withdrew
/// instead of going on stands behind those who did, and the struck off stand last of all.
pub fn event_ranking<Who: Ord + Clone>(stages: &[StageResult<Who>]) -> Vec<EventPlace<Who>> {
    let rows = |stage: usize| {
        let StageResult { finishers, struck_off, .. } = &stages[stage];
        finishers.iter().map(move |Finisher { who, rank, overall_rank, .. }| {
            ((struck_off.contains(who), *rank, *overall_rank), stage, who.clone())
        })
    };
    let (later, firsts): (Vec<_>, Vec<_>) = (0..stages.len()).partition(|at| stages[*at].is_later);
    let in_order = |those: &[usize], after: &[usize]| {
        let (mut list, mut seen) =
            (Vec::from_iter(those.iter().copied().flat_map(rows)), BTreeSet::new());
        list.sort_by_key(|(merit, ..)| *merit);
        list.retain(|(.., who)| seen.insert(who.clone()));
        let went_on: BTreeSet<_> = after.iter().copied().flat_map(rows).map(|row| row.2).collect();
        let qualified = (list.iter())
            .take_while(|(_, at, who)| went_on.contains(who) || stages[*at].withdrawn.contains(who))
            .count();
        list[..qualified].sort_by_key(|(.., who)| !went_on.contains(who));
        list
    };
    let mut list = in_order(&firsts, &later);
    for at in 0..later.len() {
        let own = in_order(&later[at..=at], &later[at + 1..]);
        let went_on: BTreeSet<_> = own.iter().map(|(.., who)| who.clone()).collect();
        let best = list.iter().position(|(.., who)| went_on.contains(who)).unwrap_or(list.len());
        list.retain(|(.., who)| !went_on.contains(who));
        list.splice(best..best, own);
    }
    list.sort_by_key(|((struck_off, ..), ..)| *struck_off);
    let mut places: Vec<EventPlace<Who>> = Vec::new();
    let is_level = |one: &(_, usize, Who), next: &(_, usize, Who)| {
        one.0 == next.0
            && (one.1 == next.1 || (firsts.contains(&one.1) && firsts.contains(&next.1)))
    };
    for level in list.chunk_by(is_level) {
        let rank = places.len() + 1;
        let place = |&((struck_off, ..), stage, ref who): &((_, _, _), _, Who)| EventPlace {
            rank,
            who: who.clone(),
            stage,
            struck_off,
        };
        places.extend(level.iter().map(place));
    }
    places
}
