use super::*;

fn drive(more: Value) -> Value {
    with(json!({"preset": "klaverjas_drive", "options": {"style": "rotterdam"}}), more)
}

#[test]
fn r08_sitting_out_gives_1600_and_a_mars_and_a_missed_session_1450() {
    let (server, names) = (Server::start(), singles(10));
    let ranking = json!({"sit_out_points": 1600, "sit_out_all_tricks": 1, "missed_points": 1450, "tie_breaks": []});
    let mut night = Night::open(&Club::found(&server), drive(json!({"ranking": ranking})), &names);
    let mut sessions = night.play(2);
    night.mark(10, json!({"present": false}));
    sessions.extend(night.play(1));

    let sat_out = |name: &str| {
        sessions
            .iter()
            .flat_map(|it| items(&it["sitting_out"]))
            .filter(|it| name_of(it) == name)
            .count() as i64
    };
    let total =
        |name: &str| night.total(name) + 1600 * sat_out(name) + 1450 * i64::from(name == "A10");
    let marsen =
        |name: &str| night.of(name).map(|line| line.all_tricks).sum::<i64>() + sat_out(name);
    assert_eq!(night.column("points"), figures(&names, total));
    assert_eq!(night.column("rank"), ranks(&names, total));
    assert_eq!(night.column("all_tricks"), figures(&names, marsen));
}

#[test]
fn r09_absence_with_notice_is_worth_the_evenings_lowest_score() {
    let (server, names) = (Server::start(), singles(10));
    let club = Club::found(&server);
    // A09 gives notice of the first evening, and A10 gives none. In the second, both go home early.
    let mut first = Night::open(&club, drive(json!({})), &names);
    first.mark(9, json!({"present": false, "excused": true}));
    first.mark(10, json!({"present": false}));
    first.play(3);
    let mut second = Night::open(&club, drive(json!({})), &names);
    let sitting_out = second.play(1)[0]["sitting_out"].clone();
    [9, 10]
        .into_iter()
        .for_each(|number| second.mark(number, json!({"present": false, "excused": true})));
    second.play(2);

    let stayed = &names[..8];
    let late = |name: &str| {
        second.total(name)
            + 1500 * items(&sitting_out).filter(|it| name_of(it) == name).count() as i64
    };
    let lowest =
        [stayed.iter().map(|it| first.total(it)).min(), stayed.iter().map(|it| late(it)).min()];
    let parts = [&first, &second].map(|night| json!({"tournament": night.evening.id()}));
    for (setting, worth) in
        [(json!("lowest"), lowest.map(Option::unwrap)), (json!(4000), [4000; 2])]
    {
        let series =
            club.series(json!({"parts": parts, "excused_points": setting, "tie_breaks": []}));
        let total = |name: &str| match name {
            "A09" => worth[0] + worth[1],
            "A10" => worth[1],
            _ => first.total(name) + late(name),
        };
        assert_eq!(series_column(&club, &series, "total"), figures(&names, total));
        assert_eq!(series_column(&club, &series, "rank"), ranks(&names, total));
    }
}

#[test]
fn r10_even_pairs_keep_their_table_and_odd_ones_move_up() {
    let (server, names) = (Server::start(), singles(12));
    let settings =
        drive(json!({"draw": "rotation", "planned_sessions": 6, "ranking": {"tie_breaks": []}}));
    let mut night = Night::open(&Club::found(&server), settings, &pairs(12));
    for (moves, session) in (0..).zip(night.play(6)) {
        let tables = (0..6).map(|table| json!([2 * ((table + 6 - moves) % 6) + 1, 2 * table + 2]));
        assert_eq!(seats(&session), Value::from_iter(tables));
    }
    assert_eq!(night.column("rank"), ranks(&names, |name| night.total(name)));
}

#[test]
fn r11_a_period_counts_four_weeks_and_the_season_five_periods() {
    let (server, names) = (Server::start(), singles(6));
    let club = Club::found(&server);
    let (mut periods, mut totals) = (Vec::new(), Vec::new());
    for _ in 0..7 {
        let period = club.series(json!({"best": 4}));
        let week = |_| {
            let away = roll(5) as usize;
            let came = [&names[..away], &names[away + 2..]].concat();
            let mut night =
                Night::open(&club, drive(json!({"planned_sessions": 1, "series": period})), &came);
            night.play(1);
            night
        };
        let weeks: Vec<_> = (0..6).map(week).collect();
        totals.push(figures(&names, |name| best(4, weeks.iter().map(|week| week.total(name)))));
        periods.push(json!({"series": period}));
    }
    let season = club.series(json!({"parts": periods, "best": 5, "tie_breaks": []}));

    // The pairs' competition of the other weeks, and Christmas, which is in no series.
    let of_pairs = club.series(json!({"pairs": true}));
    let nights = [json!(of_pairs), Value::Null, json!(of_pairs)].map(|series| {
        let settings =
            drive(json!({"format": "fixed_pairs", "planned_sessions": 1, "series": series}));
        let mut night = Night::open(&club, settings, &pairs(4));
        night.play(1);
        night
    });

    let total = |name: &str| best(5, totals.iter().map(|period| period[name]));
    assert_eq!(series_column(&club, &season, "total"), figures(&names, total));
    assert_eq!(series_column(&club, &season, "rank"), ranks(&names, total));
    let as_a_pair = |name: &str| nights[0].total(name) + nights[2].total(name);
    assert_eq!(series_column(&club, &of_pairs, "total"), figures(&names[..4], as_a_pair));
}
