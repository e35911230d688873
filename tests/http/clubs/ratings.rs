use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::rows;
use crate::corrections::up_to_date;
use crate::support::*;

const RATED: [&str; 4] = ["player", "rating", "rating_change", "uncertainty"];

/// By Weng and Lin's algorithm 1, from 25 ± 25/3 with β = 25/6: c = √(2σ² + 2β²) = 13.176,
/// so μ moves by σ²/2c = 2.635, and σ shrinks by √(1 − σ³/4c³) to 8.066.
#[test]
fn a_first_win_is_rated_as_the_paper_says_and_carries_into_later_periods() {
    let server = Server::start();
    let club = Club::found(&server);
    club.enter("2026-01-01T20:00:00Z", &["A", "B"], &[510, 300]);
    club.enter("2026-02-01T20:00:00Z", &["A", "C"], &[510, 300]);
    assert_eq!(
        rows(&club.list("/standings?to=2026-01-31"), &RATED),
        json!([["A", 27.64, 2.64, 8.07], ["B", 22.36, -2.64, 8.07]])
    );
    // c = 13.008 and p = 0.5505, so A gains 8.066² / c × (1 − p) = 2.248.
    let february = rows(&club.list("/standings?from=2026-02-01"), &RATED[..3]);
    assert_eq!(february[0], json!(["A", 29.88, 2.24]));
}

#[test]
fn the_side_that_went_out_first_is_rated_the_winner() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = club.enter("2026-01-01T20:00:00Z", &["A", "B"], &[510, 520]);
    let result = json!({"totals": [510, 520], "winner": 0});
    up_to_date(&club.owner, &table).put(&format!("{table}/totals"), result).expect(200);
    let standings = rows(&club.list("/standings"), &["player", "won", "rating"]);
    assert_eq!(standings, json!([["A", 1, 27.64], ["B", 0, 22.36]]));
}

struct Played {
    at: String,
    names: Vec<&'static str>,
    totals: [i32; 2],
}

/// Everything that the club derives from its results, without the ids.
fn derived(club: &Club) -> Value {
    let fields = [&RATED[..], &["rank", "played", "won", "points_for", "points_against"]].concat();
    let tables = ["", "?game=schieber", "?game=klaberjass", "?from=2026-01-10&to=2026-01-20"]
        .map(|query| club.owner.get(&club.path(&format!("/standings{query}"))).expect(200))
        .map(|table| rows(&table["items"], &fields));
    let record = club.owner.get(&club.player_path("A", "/record")).expect(200);
    json!([tables, record["ratings"], rows(&record["opponents"], &["player", "played", "won"])])
}

#[test]
fn after_backdating_corrections_and_a_merge_all_equals_a_clean_entry_in_playing_order() {
    let mut server = Server::start();
    for seed in 0..3 {
        let random = &mut StdRng::seed_from_u64(seed);
        let season: Vec<_> = (1..=28)
            .map(|day| {
                let mut names = vec!["A", "B", "C", "D", "E", "F"];
                names.shuffle(random);
                names.truncate(if random.random() { 2 } else { 4 });
                let totals = [(); 2].map(|()| random.random_range(3..9) * 100);
                Played { at: format!("2026-01-{day:02}T20:00:00Z"), names, totals }
            })
            .collect();
        let clean = Club::found(&server);
        for played in &season {
            clean.enter(&played.at, &played.names, &played.totals);
        }
        let expected = derived(&clean);

        let messy = Club::found(&server);
        let mut shuffled: Vec<_> = season.iter().collect();
        shuffled.shuffle(random);
        let mut swapped = Vec::new();
        for (index, played) in shuffled.into_iter().enumerate() {
            let misspell =
                |name: &&'static str| if *name == "A" && index % 2 == 0 { "Ä" } else { *name };
            let names: Vec<_> = played.names.iter().map(misspell).collect();
            let [first, second] = played.totals;
            if index % 4 == 0 {
                swapped.push((messy.enter(&played.at, &names, &[second, first]), played.totals));
            } else {
                messy.enter(&played.at, &names, &played.totals);
            }
            // Reading in between leaves folded results in memory, which must then be put right.
            derived(&messy);
        }
        for (table, totals) in swapped {
            let phone = up_to_date(&messy.owner, &table);
            phone.put(&format!("{table}/totals"), json!({"totals": totals})).expect(200);
            assert_ne!(derived(&messy), expected, "seed {seed}");
        }
        let into = json!({"into": messy.player("A")});
        messy.owner.post(&messy.player_path("Ä", "/merge"), into).expect(200);
        assert_eq!(derived(&messy), expected, "seed {seed}");
        server.restart();
        assert_eq!(derived(&messy), expected, "seed {seed}, restarted");
    }
    let check = jasskeeper().args(["check", "--database", &server.database.location]).output();
    assert!(check.as_ref().unwrap().status.success(), "{check:?}");
}
