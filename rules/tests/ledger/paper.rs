use jasskeeper_rules::ledger::{Match, Setup, Status};
use jasskeeper_rules::{Game, SheetSum, simulate};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

fn setup(game: &str, seats: u8, options: Value) -> Setup {
    let options = serde_json::from_value(options).unwrap();
    Setup { game: game.into(), seats, options, first_dealer: 0 }
}

#[test]
fn the_sheet_of_a_match_that_was_really_played_is_never_refused() {
    let bare = json!({"rounds": 12, "melds": "none", "bela": 0, "all_tricks_bonus": 0});
    for (setup, cards, step) in [
        (setup("schieber", 4, bare), 1884, 0),
        (setup("schieber", 4, json!({"rounds": 8})), 1256, 10),
        (setup("klaverjas", 4, json!({})), 2592, 10),
        (setup("belote", 4, json!({"rounds": 8, "tie": "fails", "bela": 25})), 1296, 5),
        (setup("klaberjass-classic", 4, json!({"rounds": 8, "tie": "fails"})), 1296, 10),
    ] {
        for seed in 0..20 {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let (mut table, _) = Match::start(setup.clone()).unwrap();
            while table.status() == Status::Playing {
                let round = simulate::deal(table.game(), table.next_dealer(), &mut rng);
                for event in table.record(round).unwrap().events {
                    table.apply(&event).unwrap();
                }
            }
            let (sum, totals) = (table.game().sheet_sum().unwrap(), table.totals());
            assert_eq!(sum, SheetSum { cards, step });
            assert_eq!(sum.check(totals), Ok(()), "{} with seed {seed}", setup.game);
            for slip in [-1, 1] {
                assert!(sum.check(&[totals[0] + slip, totals[1]]).is_err());
            }
        }
    }
}

#[test]
fn no_sum_is_asked_for_where_none_is_certain() {
    for Setup { game, seats, options, .. } in [
        setup("schieber", 4, json!({"target": 1000})),
        setup("schieber", 4, json!({"rounds": 12, "multipliers": {"S": 2}})),
        setup("jass", 4, json!({"rounds": 12})),
        setup("belote", 4, json!({"rounds": 12})),
        setup("klaberjass", 2, json!({"rounds": 12})),
        setup("klaberjass-classic", 2, json!({"rounds": 12, "tie": "fails"})),
    ] {
        assert_eq!(Game::new(&game, Some(seats), &options).unwrap().sheet_sum(), None, "{game}");
    }
}

#[test]
fn a_total_below_zero_and_a_winner_who_is_behind_need_a_game_that_has_them() {
    let (deals, target) = (json!({"rounds": 12, "melds": "none"}), json!({"target": 1000}));
    for (game, options, totals, winner, refused_at) in [
        ("schieber", &deals, [2000, -116], None, Some("/totals/1")),
        ("belote", &target, [-1, 1000], None, Some("/totals/0")),
        ("jass", &target, [1000, -116], None, None),
        ("schieber", &deals, [1000, 884], Some(1), Some("/winner")),
        ("schieber", &deals, [942, 942], Some(0), Some("/winner")),
        ("schieber", &deals, [1000, 884], Some(0), None),
        ("belote", &target, [1010, 1000], Some(1), Some("/winner")),
        ("schieber", &target, [1010, 1000], Some(1), None),
        ("belote", &target, [600, 500], None, None),
    ] {
        let rules = Game::new(game, Some(4), &setup(game, 4, options.clone()).options).unwrap();
        let refusal = rules.check_sheet(&totals, winner).err();
        let pointer = refusal.as_ref().map(|refusal| &*refusal.faults[0].pointer);
        assert_eq!(pointer, refused_at, "{game} {totals:?}");
    }
}
