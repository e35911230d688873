//! However a deal is entered, it has one score, and no point is lost.

use jasskeeper_rules::{Game, Outcome, Round, ScoredRound, Trick};
use rand::RngExt;
use serde_json::json;

use crate::model::legal_deal;
use crate::model_scores::MODELLED;
use crate::tables::for_every_deal;
use crate::written::forfeit;

fn score(game: &Game, round: &Round) -> ScoredRound {
    game.score(round).unwrap_or_else(|refusal| panic!("{refusal:?} for {}", json!(round)))
}

#[test]
fn the_points_of_a_deal_stay_whole() {
    for_every_deal(|game, rng| {
        let deal = legal_deal(game, rng);
        let (told, scored) = (deal.told_in_full(), score(game, &deal.round));
        let of_kinds = |kinds: &[&str]| -> i32 {
            let lines = scored.lines.iter().filter(|line| kinds.contains(&&*line.kind));
            lines.map(|line| line.points).sum()
        };
        for (side, points) in (0..).zip(&scored.score) {
            let lines = scored.lines.iter().filter(|line| line.side == side);
            assert_eq!(lines.map(|line| line.points).sum::<i32>(), *points);
        }
        let taken: Vec<_> = told.trick_points.iter().flatten().flatten().copied().collect();
        assert_eq!(scored.trick_points.as_ref(), Some(&taken));
        let in_play = taken.iter().sum::<i32>();
        let whole = match game.id() {
            _ if deal.model.total_varies() => in_play,
            "jass" => 137 + deal.model.number("trump_jack").unwrap(),
            "schieber" | "differenzler" | "handjass" | "coiffeur" | "sidi-barrani" => 157,
            _ => 162,
        };
        assert_eq!(in_play + told.set_aside_points.unwrap_or(0), whole);

        // The model has whole scores for these.
        if MODELLED.contains(&game.id()) {
            return;
        }
        let written = of_kinds(&["card_points", "last_trick", "declarer_failed"]);
        let declarers = taken[usize::from(game.side_of(scored.declarer.unwrap()))];
        match (scored.outcome, game.id()) {
            (Outcome::Tied, _) if deal.model.is("tie", "both_write") => {
                assert_eq!(written, in_play)
            }
            (Outcome::Tied, _) => assert_eq!(written, in_play - declarers),
            // The declarer's melds and Bela change hands in the same line.
            (Outcome::Failed, "klaberjass-classic")
                if told.melds.is_some()
                    || told.bela.is_some()
                    || deal.model.is("failed_points", "each_opponent") =>
            {
                assert!(written >= whole);
            }
            (Outcome::Failed, _) => assert_eq!(written, whole),
            _ => assert_eq!(written, in_play),
        }
        assert_eq!(of_kinds(&["roem"]), scored.roem.iter().flatten().sum::<i32>());
        if !scored.moments.is_empty() {
            let moments = |side: usize| scored.moments.iter().map(|moment| moment[side]).sum();
            assert_eq!(scored.score, [0, 1].map::<_, i32>(moments));
        }
    });
}

#[test]
fn counts_piles_and_tricks_give_one_score_and_no_real_count_is_refused() {
    for_every_deal(|game, rng| {
        let deal = legal_deal(game, rng);
        let (told, by_tricks) = (deal.told_in_full(), score(game, &deal.round));
        // In Jass nothing else shows who led, and level melds turn on that.
        let leader = Trick { leader: told.tricks()[0].as_ref().unwrap().leader, cards: vec![] };
        let base = Round {
            tricks: (game.id() == "jass").then(|| vec![Some(leader)]),
            hands: None,
            talon: None,
            roem: by_tricks.roem.clone(),
            last_trick: told.last_trick,
            ..deal.round.clone()
        };
        let counted = Round { tricks_won: told.tricks_won.clone(), ..base.clone() };
        let mut forms = vec![
            told.clone(),
            Round { card_points: told.card_points.clone(), ..counted.clone() },
            Round { trick_points: told.trick_points.clone(), ..counted },
            Round { piles: told.piles.clone(), ..base },
        ];
        for mut form in forms.clone() {
            let side = usize::from(rng.random_range(0..game.sides()));
            if !deal.model.total_varies() {
                form.card_points.iter_mut().for_each(|counts| counts[side] = None);
                form.trick_points.iter_mut().for_each(|counts| counts[side] = None);
                form.piles.iter_mut().for_each(|piles| piles[side] = None);
            }
            form.tricks_won.iter_mut().for_each(|won| won[side] = None);
            (form.set_aside, form.set_aside_points) = (None, told.set_aside_points);
            forms.push(form);
        }
        let result = |round: &ScoredRound| {
            (round.outcome, round.score.clone(), round.carried, round.card_points.clone())
        };
        for form in &forms {
            assert_eq!(result(&score(game, form)), result(&by_tricks), "{}", json!(form));
        }
    });
}

#[test]
fn no_count_of_a_deal_that_was_stopped_is_held_against_it() {
    for_every_deal(|game, rng| {
        let mut deal = legal_deal(game, rng);
        deal.tricks.truncate(rng.random_range(0..deal.tricks.len()));
        deal.discards.retain(|_| deal.tricks.len().is_multiple_of(2));
        let piles: Vec<_> = (0..game.sides()).map(|side| deal.pile(side)).collect();
        let counts: Vec<_> = piles.iter().map(|pile| Some(deal.model.worth(pile))).collect();
        let mut round = deal.round;
        round.tricks.as_mut().unwrap().truncate(deal.tricks.len());
        round.tricks.take_if(|_| rng.random());
        round.trick_points = Some(counts);
        round.piles = rng.random::<bool>().then(|| piles.into_iter().map(Some).collect());
        match game.id() == "schieber" && game.finish().target.is_some() {
            true => round.went_out = Some(0),
            false => round.forfeit = forfeit(0),
        }
        assert_eq!(game.referee(&round, None).unwrap().findings, [], "{}", json!(round));
        score(game, &round);
    });
}
