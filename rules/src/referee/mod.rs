//! The one judge. Scoring, live entry and the referee's report all examine a round here.

mod blame;
mod confirm;
mod inquiry;
mod irregularities;
mod kept;
mod left_out;
mod meld_contest;
mod pile_ways;
mod play;
mod question;
mod rebuild;
mod renege;
mod report;
mod scored_round;
mod search;
mod turn;
mod wrong_score;

use inquiry::{Inquiry, PileOrder};
use search::Effort;

use crate::deal::{Contract, Deal, Examination, Missing, shape};
use crate::scoring::{self, Sheet};
use crate::{Finding, FindingCode, Game, PlayedTrick, Refusal, Round, count};

/// All that is known of a round.
pub(crate) struct Hearing<'a> {
    pub contract: Contract<'a>,
    pub findings: Vec<Finding>,
    /// What only the order of the piles shows. It is no more than a reason to ask.
    suspected: Vec<Finding>,
    /// A fault has been left out because the other style excuses it.
    style_matters: bool,
    pub tricks: Vec<PlayedTrick>,
    /// The score as played.
    pub sheet: Result<Sheet, Missing>,
    every_trick_there: bool,
    unchecked: Vec<&'static str>,
    /// The search ended with neither a legal reading nor the proof that there is none.
    gave_up: bool,
    /// Absent while the contract is unknown, and for a deal that is void.
    examination: Option<Examination<'a>>,
}

impl<'a> Hearing<'a> {
    fn of(
        game: &'a Game,
        round: &'a Round,
        claimed_score: Option<&[i32]>,
        effort: &Effort,
    ) -> Result<Self, Refusal> {
        shape::check(game, round)?;
        let (contract, illegal_bid) = Contract::of(game, round)?;
        let mishaps = irregularities::findings(game, round);
        let score_of_the_play = claimed_score.filter(|_| round.forfeit.is_none());
        let share = if round.has_ordered_piles() { 85 } else { 100 };
        let mut hearing = effort.lend(share, |effort| {
            Self::of_the_play(contract, PileOrder::Believed, score_of_the_play, effort)
        })?;
        if !hearing.findings.is_empty() {
            hearing.keep_what_is_proved(score_of_the_play, effort)?;
        }
        hearing.findings.splice(..0, mishaps.into_iter().chain(illegal_bid));
        if let Some(forfeit) = &round.forfeit {
            let false_bela =
                hearing.findings.iter().any(|finding| finding.code == FindingCode::FalseBela);
            let kept = hearing.kept_by_offenders(forfeit.seat)?;
            hearing.sheet = scoring::forfeited(&contract, forfeit.seat, !false_bela, kept);
            hearing.test_the_score(claimed_score, effort);
        }
        Ok(hearing)
    }

    fn of_the_play(
        contract: Contract<'a>,
        order: PileOrder,
        claimed_score: Option<&[i32]>,
        effort: &Effort,
    ) -> Result<Self, Refusal> {
        let mut hearing = match contract.trump {
            _ if !contract.game.has_cards() => Self {
                sheet: scoring::as_given(&contract),
                ..Self::of_no_play(contract, Missing("points"))
            },
            _ if irregularities::spoil_the_cards(contract.game, contract.round) => {
                Self::of_no_play(contract, Missing("tricks"))
            }
            Some(trump) => Self::under(contract.deal(trump), order, effort)?,
            None => Self::under_any_contract(contract, order, effort)?,
        };
        if contract.round.forfeit.is_none() {
            hearing.score_despite_what_is_left_out();
        }
        hearing.test_the_score(claimed_score, effort);
        Ok(hearing)
    }

    /// A guess accuses nobody: a fault must stand however the piles lie, and in either style.
    fn keep_what_is_proved(
        &mut self,
        claimed_score: Option<&[i32]>,
        effort: &Effort,
    ) -> Result<(), Refusal> {
        let doubting = |contract| {
            effort.lend(60, |effort| {
                Self::of_the_play(contract, PileOrder::Doubted, claimed_score, effort)
            })
        };
        if self.contract.round.has_ordered_piles() {
            let proved = doubting(self.contract)?;
            self.suspected = std::mem::replace(&mut self.findings, proved.findings);
            let is_proved =
                |one: &Finding| self.findings.iter().any(|it| it.is_about_the_same(one));
            self.suspected.retain(|one| !is_proved(one));
            if !self.suspected.is_empty() {
                (self.sheet, self.unchecked) = (proved.sheet, proved.unchecked);
            }
        }
        if let Some(other) =
            self.contract.in_the_other_style().filter(|_| !self.findings.is_empty())
        {
            let (there, here) = (doubting(other)?.findings, self.findings.len());
            self.findings.retain(|one| there.iter().any(|other| other.is_about_the_same(one)));
            self.style_matters = self.findings.len() < here;
        }
        Ok(())
    }

    fn of_no_play(contract: Contract<'a>, missing: Missing) -> Self {
        let passed = contract.passed();
        Self {
            contract,
            findings: Vec::new(),
            suspected: Vec::new(),
            style_matters: false,
            tricks: vec![PlayedTrick::default(); contract.round.tricks().len()],
            sheet: if passed { Ok(scoring::passed(&contract)) } else { Err(missing) },
            every_trick_there: passed,
            unchecked: Vec::new(),
            gave_up: false,
            examination: None,
        }
    }

    fn under(deal: Deal<'a>, order: PileOrder, effort: &Effort) -> Result<Self, Refusal> {
        let mut hearing = Self::as_told(deal)?;
        if let Some(inquiry) = Inquiry::of(&hearing, order) {
            inquiry.hold(&mut hearing, effort)?;
        }
        Ok(hearing)
    }

    /// What the numbered tricks, the claims and the counts show without a search.
    fn as_told(deal: Deal<'a>) -> Result<Self, Refusal> {
        let mut seen = Examination::of(deal)?;
        let mut findings = seen.holdings.findings.clone();
        seen.judge_the_play(&mut findings);
        findings.extend_from_slice(&seen.claims.findings);
        let counting = count::reckon(&deal, &seen.replay);
        findings.extend(counting.findings);
        let unseated = !seen.replay.has_gaps && seen.replay.tricks[0].leader.is_none();
        let count =
            counting.count.map_err(|missing| if unseated { Missing("leader") } else { missing });
        let mut sheet = scoring::settle(&seen, count);
        for dealer in (1..deal.game.seats).filter(|_| deal.round.dealer_is_open()) {
            seen.deal.contract.dealer = dealer;
            let score = |sheet: &Result<Sheet, _>| Some(sheet.as_ref().ok()?.score(deal.game));
            if sheet.is_ok() && score(&sheet) != score(&scoring::settle(&seen, count)) {
                sheet = Err(Missing("dealer"));
            }
        }
        Ok(Self {
            contract: deal.contract,
            findings,
            suspected: Vec::new(),
            style_matters: false,
            tricks: seen.replay.shown(&deal),
            sheet,
            every_trick_there: !seen.replay.has_gaps,
            unchecked: [&seen.claims.unchecked[..], &counting.unchecked].concat(),
            gave_up: false,
            examination: Some(Examination { deal, ..seen }),
        })
    }

    /// Without a trump, a fault stands only if every contract has it.
    fn under_any_contract(
        contract: Contract<'a>,
        order: PileOrder,
        effort: &Effort,
    ) -> Result<Self, Refusal> {
        let round = contract.round;
        let contracts = contract.game.parts.contracts.iter();
        let possible = contracts.filter(|trump| round.belas().count() <= trump.belas());
        let under =
            |trump| effort.lend(30, |effort| Self::under(contract.deal(trump), order, effort));
        let hearings: Vec<_> = possible.map(under).collect::<Result<_, _>>()?;
        let everywhere = |one: &Finding| {
            hearings.iter().try_fold(one.clone(), |mut shared, hearing| {
                let other = hearing.findings.iter().find(|other| {
                    (&one.code, &one.pointer, one.seat, one.side, one.trick)
                        == (&other.code, &other.pointer, other.seat, other.side, other.trick)
                })?;
                if let (Some(legal), Some(there)) = (&mut shared.legal, &other.legal) {
                    legal.retain(|card| there.contains(card));
                }
                Some(shared)
            })
        };
        let (mut findings, mut unchecked) = (Vec::new(), Vec::new());
        if let Some(first) = hearings.first() {
            findings.extend(first.findings.iter().filter_map(everywhere));
            unchecked.extend(&first.unchecked);
        }
        Ok(Self { findings, unchecked, ..Self::of_no_play(contract, Missing("trump")) })
    }
}
