use super::*;

#[test]
fn r01_drawn_beforehand_the_best_three_count_and_a_breach_disqualifies() {
    let (server, names) = (Server::start(), singles(16));
    let ranking = json!({"best": 3, "tie_breaks": ["best_session"]});
    let settings = json!({"preset": "swiss_schieber", "ranking": ranking});
    let mut night = Night { step: 50, ..Night::open(&Club::found(&server), settings, &names) };
    let sessions = [(); 4].map(|()| night.draw());
    for session in &sessions {
        assert_eq!(night.evening.read("")["current_session"], session["number"]);
        night.hand_in(session);
    }
    let cheat = best_first(&names, |name| night.total(name)).remove(0);
    night.mark(cheat[1..].parse().unwrap(), json!({"status": "disqualified"}));

    let merit = |name: &str| (name != cheat, night.best(3, name), night.best(1, name));
    assert_eq!(night.column("rank"), ranks(&names, merit));
    assert_eq!(night.column("points"), figures(&names, |name| night.best(3, name)));
    assert_eq!(
        night.evening.read("/ranking")["rule"],
        "Ranked by points; of the sessions, the best 3 count; sitting out is worth 942; ties by best session."
    );
}

#[test]
fn r02_level_players_cut_cards() {
    let (server, names) = (Server::start(), singles(12));
    let settings = json!({"preset": "swiss_schieber", "options": {"rounds": 8}, "ranking": {"tie_breaks": ["lot"]}});
    let mut night = Night { step: 200, ..Night::open(&Club::found(&server), settings, &names) };
    assert_eq!(night.play(4)[0]["sheet_total"], 8 * 157);
    let drawn: Vec<_> = night.column("rank").into_values().collect();
    assert!((1..=12).all(|rank| drawn.contains(&rank)), "the program's lot leaves nobody level");

    // Five totals are possible, so many are level. The higher start number cuts the better card.
    (1..=12).for_each(|number| night.mark(number, json!({"lot": 13 - number})));
    assert_eq!(night.column("rank"), ranks(&names, |name| (night.total(name), name.to_owned())));
}

#[test]
fn r03_deals_with_all_tricks_give_no_points_and_a_prize() {
    let (server, names) = (Server::start(), singles(8));
    let settings = json!({
        "preset": "swiss_schieber", "format": "fixed_pairs", "planned_sessions": 3,
        "options": {"rounds": 8}, "ranking": {"all_tricks": true, "tie_breaks": []},
    });
    let mut night = Night::open(&Club::found(&server), settings, &pairs(8));
    night.play(2);
    // One table keeps its score on the pad: six deals of 100 to 57, and two with all tricks.
    let table = night.draw()["tables"][0].take();
    let usual = json!({"trump": "H", "trick_points": [100, 57]});
    let swept = json!({"trump": "H", "trick_points": [0, 157], "all_tricks": 1});
    for round in [&usual; 6].into_iter().chain([&swept; 2]) {
        night
            .evening
            .organiser
            .post(&format!("{}/rounds", match_of(&table)), round.clone())
            .expect(201);
    }
    let [one, other] = names_at(&table);
    night.lines.push(Line { name: one, points: 600, against: 656, all_tricks: 0 });
    night.lines.push(Line { name: other, points: 656, against: 600, all_tricks: 2 });
    night.hand_in(&night.evening.read("/sessions/3"));

    let marked = |name: &str| night.of(name).map(|line| line.all_tricks).sum::<i64>();
    assert_eq!(night.column("rank"), ranks(&names, |name| night.total(name)));
    assert_eq!(night.column("all_tricks"), figures(&names, marked));
    let mut prize = ranks(&names, marked);
    prize.retain(|name, _| marked(name) > 0);
    assert_eq!(night.column("all_tricks_rank"), prize);
}

#[test]
fn r04_a_fifth_of_each_heat_reaches_the_final() {
    let (server, names) = (Server::start(), singles(24));
    let club = Club::found(&server);
    let (mut through, mut sources) = (Vec::new(), Vec::new());
    let mut passed_over = 0;
    for field in [&names[..12], &names[..8], &names[4..], &names[..8], &names[..8]] {
        let ranking = json!({"tie_breaks": ["best_session"]});
        let settings =
            json!({"preset": "swiss_schieber", "options": {"rounds": 8}, "ranking": ranking});
        let mut heat = Night::open(&club, settings, field);
        heat.play(4);
        let mut order = best_first(field, |name| (heat.total(name), heat.best(1, name)));
        let share = field.len().div_ceil(5);
        passed_over += order[..share].iter().filter(|name| through.contains(*name)).count();
        order.retain(|name| !through.contains(name));
        through.extend(order.into_iter().take(share));
        sources.push(json!({"tournament": heat.evening.id(), "percent": 20}));
    }
    assert!(passed_over > 0);

    let settings = json!({"preset": "swiss_schieber", "entrants_from": sources, "ranking": {"tie_breaks": []}});
    let mut last = Night::open(&club, settings, &[]);
    assert_eq!(sorted(last.entrants()), sorted(through.clone()));
    assert_eq!(last.play(4)[0]["sheet_total"], 12 * 157);
    let total = |name: &str| last.total(name) + 942 * (4 - last.of(name).count() as i64);
    assert_eq!(last.column("rank"), ranks(&through, total));
}

#[test]
fn r05_ranks_give_points_and_the_final_counts_twice() {
    let (server, names) = (Server::start(), singles(16));
    let club = Club::found(&server);
    let scale = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];
    let (mut parts, mut worth) = (Vec::new(), Vec::new());
    for field in [&names[..], &names[..12], &names[4..], &names[..], &names[..12]] {
        let settings = json!({"preset": "swiss_schieber", "planned_sessions": 2, "ranking": {"tie_breaks": []}});
        let mut night = Night::open(&club, settings, field);
        night.play(2);
        let ranks = ranks(field, |name| night.total(name));
        worth.push(figures(field, |name| *scale.get(ranks[name] as usize - 1).unwrap_or(&1)));
        parts.push(json!({"tournament": night.evening.id()}));
    }
    parts[4] = with(parts[4].take(), json!({"weight": 2, "always": true}));
    let settings = json!({"parts": parts, "points_by_rank": scale, "lower_ranks": 1, "best": 3, "tie_breaks": []});
    let series = club.series(settings);

    let total = |name: &str| {
        let of = |part: &Figures| part.get(name).copied().unwrap_or(0);
        best(3, worth[..4].iter().map(of)) + 2 * of(&worth[4])
    };
    assert_eq!(series_column(&club, &series, "total"), figures(&names, total));
    assert_eq!(series_column(&club, &series, "rank"), ranks(&names, total));
}

#[test]
fn r06_two_stages_of_pools_and_then_the_last_four() {
    let (server, names) = (Server::start(), singles(36));
    let club = Club::found(&server);
    let ranking = json!({"best": 4, "tie_breaks": ["all_sessions"]});
    let settings = json!({"preset": "swiss_schieber", "pools": 6, "ranking": ranking});
    let mut first = Night::open(&club, settings, &pairs(36));
    let from = json!([{"tournament": first.evening.id(), "places": [1, 2]}]);
    let settings = json!({"entrants_from": from, "pools": 3, "options": {"rounds": 8}, "ranking": {"tie_breaks": []}});
    let mut second = Night::open(&club, settings, &[]);
    let from = json!([{"tournament": second.evening.id(), "places": [1, 1], "best_of_next": 1}]);
    let last =
        Night::open(&club, json!({"entrants_from": from, "knockout": {"places": "third"}}), &[]);

    let sessions = first.play(5);
    let met: Vec<_> = sessions
        .iter()
        .flat_map(|it| items(&it["tables"]))
        .map(|it| sorted(names_at(it).into()))
        .collect();
    assert_eq!(std::collections::BTreeSet::from_iter(&met).len(), 6 * 15, "all meet");
    let merit = |name: &str| (first.best(4, name), first.total(name));
    let first_pools: Vec<_> =
        pools(&sessions[0]).iter().map(|pool| best_first(pool, merit)).collect();
    assert_eq!(
        first.column("rank"),
        first_pools.iter().flat_map(|pool| ranks(pool, merit)).collect()
    );
    let place = |pools: &[Vec<String>], at: usize| -> Vec<_> {
        pools.iter().map(|it| it[at].clone()).collect()
    };
    assert_eq!(
        sorted(second.entrants()),
        sorted([place(&first_pools, 0), place(&first_pools, 1)].concat())
    );

    let sessions = second.play(3);
    assert_eq!(sessions[0]["sheet_total"], 8 * 157);
    let total = |name: &str| second.total(name);
    let second_pools: Vec<_> =
        pools(&sessions[0]).iter().map(|pool| best_first(pool, total)).collect();
    for (earlier, later) in
        first_pools.iter().flat_map(|one| second_pools.iter().map(move |it| (one, it)))
    {
        assert!(later.len() == 4 && later.iter().filter(|name| earlier.contains(name)).count() < 2);
    }

    let mut order: Vec<_> =
        (0..4).flat_map(|at| best_first(&place(&second_pools, at), total)).collect();
    let rounds = last.play_out();
    let semis: Vec<_> = items(&rounds[0]["tables"]).map(names_at).collect();
    assert_eq!(semis, [[0, 3], [1, 2]].map(|seeds| seeds.map(|seed| order[seed].clone())));
    let of_semis =
        |at: usize| sorted(semis.iter().map(|two| sorted(two.to_vec())[at].clone()).collect());
    order.splice(..4, [of_semis(0), of_semis(1)].concat());
    order.extend((2..6).flat_map(|at| best_first(&place(&first_pools, at), merit)));
    assert_eq!(
        event_ranks(&last),
        figures(&names, |name| 1 + order.iter().position(|it| it == name).unwrap() as i64)
    );
}

#[test]
fn r07_handjass_each_for_themselves() {
    let (server, names) = (Server::start(), singles(12));
    let club = Club::found(&server);
    for (options, sum) in
        [(json!({}), 12 * 157), (json!({"rounds": 4, "trump_by": "cut"}), 4 * 157)]
    {
        let settings =
            json!({"preset": "handjass", "options": options, "ranking": {"tie_breaks": []}});
        let mut night = Night::open(&club, settings, &names);
        assert_eq!(night.play(4)[0]["sheet_total"], sum);
        assert_eq!(night.column("points"), figures(&names, |name| night.total(name)));
        assert_eq!(night.column("rank"), ranks(&names, |name| night.total(name)));
    }
}
