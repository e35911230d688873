use super::*;

#[test]
fn r12_pools_feed_a_main_knockout_and_a_consolation() {
    let (server, names) = (Server::start(), singles(16));
    let club = Club::found(&server);
    let ranking = json!({"match_points": {"win": 2, "loss": 1}, "tie_breaks": ["difference"]});
    let mut first =
        Night::open(&club, json!({"game": "coinche", "pools": 4, "ranking": ranking}), &pairs(16));
    let sessions = first.play(3);
    let merit = |name: &str| {
        (3 + first.wins(name), first.of(name).map(|it| it.points - it.against).sum::<i64>())
    };
    assert_eq!(first.column("match_points"), figures(&names, |name| merit(name).0));
    let pools: Vec<_> = pools(&sessions[0]).iter().map(|pool| best_first(pool, merit)).collect();

    let mut expected = Figures::new();
    for (ahead, place) in [(0, 0), (8, 2)] {
        let from = json!([{"tournament": first.evening.id(), "places": [place + 1, place + 2]}]);
        let stage =
            Night::open(&club, json!({"entrants_from": from, "knockout": {"places": "all"}}), &[]);
        let field: Vec<_> = pools.iter().flat_map(|pool| pool[place..place + 2].to_vec()).collect();
        assert_eq!(sorted(stage.entrants()), sorted(field.clone()));
        // Three matches each: winning the first is worth four places, the second two, the third one.
        let rounds = stage.play_out();
        let won = |name: &str| -> Vec<_> {
            let tables = rounds.iter().flat_map(|round| items(&round["tables"]).map(names_at));
            tables
                .filter(|two| two.iter().any(|it| it == name))
                .map(|two| two.iter().min().unwrap() == name)
                .collect()
        };
        assert!(field.iter().all(|name| won(name).len() == 3));
        assert_eq!(stage.column("rank"), ranks(&field, won));
        expected.extend(ranks(&field, won).into_iter().map(|(name, rank)| (name, ahead + rank)));
    }
    assert_eq!(event_ranks(&first), expected);
}

#[test]
fn r13_a_winter_of_match_points_by_player() {
    let (server, names) = (Server::start(), singles(6));
    let club = Club::found(&server);
    let series = club.series(json!({"by": "match_points", "tie_breaks": ["wins", "points"]}));
    let mut sums: BTreeMap<String, [i64; 3]> = BTreeMap::new();
    for week in 0..18 {
        let partner = |at: usize| &names[3 + (at + week) % 3];
        let pairs: Vec<_> = (0..3).map(|at| format!("{} & {}", names[at], partner(at))).collect();
        let settings = json!({
            "game": "belote", "format": "fixed_pairs", "options": {"rounds": 12}, "series": series,
            "planned_sessions": 4, "session_lengths": [12, 12, 12, 15],
            "ranking": {"match_points": {"win": 4, "draw": 3, "loss": 2, "bye": 3}, "sit_out_points": 1000},
        });
        let mut night = Night::open(&club, settings, &pairs);
        let last = night.play(4).remove(3);
        assert_eq!(
            club.owner.get(&match_of(&last["tables"][0])).expect(200)["options"]["rounds"],
            15
        );
        for (at, name) in names[..3].iter().enumerate() {
            let (played, wins) = (night.of(name).count() as i64, night.wins(name));
            let byes = 4 - played;
            // A bye counts as a draw, which is half a win.
            let gained = [
                4 * wins + 2 * (played - wins) + 3 * byes,
                2 * wins + byes,
                night.total(name) + 1000 * byes,
            ];
            for player in [name, partner(at)] {
                let sum = sums.entry(player.clone()).or_default();
                (0..3).for_each(|measure| sum[measure] += gained[measure]);
            }
        }
    }
    assert_eq!(series_column(&club, &series, "total"), figures(&names, |name| sums[name][0]));
    assert_eq!(series_column(&club, &series, "rank"), ranks(&names, |name| sums[name]));
}

#[test]
fn r14_later_sessions_follow_the_ranking_rematch_or_not() {
    let (server, names) = (Server::start(), singles(6));
    let settings = json!({
        "game": "belote", "format": "fixed_pairs", "options": {"rounds": 12, "same_dealer_after_passes": true},
        "planned_sessions": 4, "draw": "ranking", "ranking": {"tie_breaks": []},
    });
    let mut night = Night::open(&Club::found(&server), settings, &pairs(6));
    assert_eq!(night.play(1)[0]["method"], "lot");
    for _ in 0..3 {
        let order = best_first(&names, |name| night.total(name));
        assert_eq!(
            items(&night.play(1)[0]["tables"]).flat_map(names_at).collect::<Vec<_>>(),
            order
        );
    }
    assert_eq!(night.column("rank"), ranks(&names, |name| night.total(name)));
}

#[test]
fn r15_two_games_win_a_meeting_and_a_second_life_can_be_bought() {
    let (server, names) = (Server::start(), singles(11));
    let club = Club::found(&server);
    let settings = json!({"game": "bela", "format": "fixed_pairs", "knockout": {"draw": "lot_each_round"}, "meeting": {"first_to": 2}});
    let night = Night::open(&club, settings, &pairs(11));
    let (mut out_in, mut byes, mut bought) = (Figures::new(), Vec::new(), None);
    for round in 1.. {
        let session = night.draw();
        byes.extend(items(&session["sitting_out"]).map(|one| name_of(one).to_owned()));
        let games: Vec<_> = items(&session["tables"]).collect();
        assert_eq!(games.len() + items(&session["sitting_out"]).count(), 11 - out_in.len());
        // The first pair wins the first game, and the dice decide the others.
        for meeting in games.chunks(2) {
            let totals = |winner| if winner == 0 { [1001, 700] } else { [700, 1001] };
            let mut winner = roll(2) as usize;
            night.evening.hand_in(meeting[0], totals(0)).expect(200);
            night.evening.hand_in(meeting[1], totals(winner)).expect(200);
            if winner == 1 {
                let path = format!("/sessions/{round}/tables/{}/games", meeting[0]["number"]);
                let after = night.evening.post(&path, json!({})).expect(201);
                let third = items(&after["tables"])
                    .find(|it| it["number"] == meeting[0]["number"] && it["game"] == 3);
                winner = roll(2) as usize;
                night.evening.hand_in(third.unwrap(), totals(winner)).expect(200);
            }
            let loser = names_at(meeting[0])[1 - winner].clone();
            if bought.is_none() {
                night.mark(loser[1..].parse().unwrap(), json!({"second_life": true}));
                bought = Some(loser);
            } else {
                out_in.insert(loser, round);
            }
        }
        if out_in.len() == 10 {
            break;
        }
    }
    assert!(
        byes.len() > 1 && (1..byes.len()).all(|at| !byes[..at].contains(&byes[at])),
        "{byes:?}"
    );
    assert_eq!(night.column("rank"), ranks(&names, |name| out_in.get(name).copied().unwrap_or(99)));

    // Elsewhere a meeting is always two games.
    let ranking = json!({"match_points": {"win": 2, "draw": 1, "loss": 0}, "tie_breaks": []});
    let settings = json!({"game": "bela", "format": "fixed_pairs", "league": true, "meeting": {"games": 2}, "ranking": ranking});
    let mut league = Night::open(&club, settings, &pairs(6));
    league.play(5);
    assert!(league.column("draws").values().any(|draws| *draws > 0));
    // Two for 2:0 and one for 1:1 is one for each game won.
    assert_eq!(league.column("rank"), ranks(&names[..6], |name| league.wins(name)));
}
