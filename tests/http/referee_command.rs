use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Output, Stdio};

use crate::support::*;

fn counted(points: i32) -> String {
    json!({"game": "klaberjass", "round": round(points)}).to_string()
}

fn renege() -> Value {
    let tricks = json!([{"cards": ["♠A", "C6", "S7", "S8"]}, {"cards": ["SK", "S9", "S10", "SJ"]}]);
    json!({"game": "schieber", "round": {"dealer": 3, "trump": "H", "tricks": tricks}})
}

fn referee(file: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let mut input = tempfile::NamedTempFile::new().unwrap();
    input.write_all(file.as_ref()).unwrap();
    jasskeeper().arg("referee").arg(input.path()).args(flags).output().unwrap()
}

fn piped() -> Child {
    let mut command = jasskeeper();
    command.args(["referee", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

fn reports(output: &Output) -> Value {
    output
        .stdout
        .lines()
        .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap())
        .collect()
}

#[test]
fn a_report_is_the_one_that_the_server_gives() {
    let server = Server::start();
    for language in ["en", "de"] {
        let output = referee(renege().to_string(), &["--language", language]);
        let served =
            server.stranger().with("Accept-Language", language).post("/v1/referee", renege());
        assert_eq!(served.expect(200)["verdict"], "fault");
        assert_eq!((reports(&output), output.status.code()), (json!([served.json()]), Some(0)));
        assert_eq!(output.stderr, b"");
    }
}

#[test]
fn thousands_of_reports_keep_their_order() {
    let points = || (80..140).cycle().take(3000);
    let output = referee(points().map(|points| counted(points) + "\n").collect::<String>(), &[]);
    let scores: Value = points().map(|points| json!([points + 10, 152 - points])).collect();
    assert_eq!(each(&reports(&output), "score"), scores);
}

#[test]
fn a_broken_line_is_reported_by_its_number_and_the_rest_goes_on() {
    let (good, endless) = (counted(90), "x".repeat(3 << 20));
    let misspelt = good.replace("last_trick", "last_trik");
    let lines = [&good, "{", "", &misspelt, &endless, r#"{"game": "skat", "round": {}}"#];
    let file = [lines.join("\n").as_bytes(), b"\n\xff\n", good.as_bytes()].concat();
    let output = referee(file, &[]);
    let reports = reports(&output);
    assert_eq!(each(&reports, "line"), json!([null, 2, 4, 5, 6, 7, null]));
    assert_eq!(reports[2]["errors"][0]["pointer"], "/round/last_trik");
    assert_eq!((&reports[3]["code"], &reports[6]), (&json!("body_too_large"), &reports[0]));
    let complaints: Vec<_> = output.stderr.lines().map(Result::unwrap).collect();
    assert!(complaints.len() == 5 && complaints[1].starts_with("line 4: "), "{complaints:?}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn files_from_windows_give_the_same_reports() {
    let plain = referee(format!("{}\n{}\n", renege(), counted(90)), &[]);
    let windows = format!("\u{feff}{}\r\n\r\n \t\r\n{}", renege(), counted(90));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(each(&reports(&plain), "verdict"), json!(["fault", "undecided"]));
    assert_eq!(referee(windows, &[]), plain);
    assert_eq!(referee(utf16, &[]), plain);
}

#[test]
fn standard_input_is_answered_line_by_line_and_a_closed_pipe_ends_it_quietly() {
    let mut child = piped();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for points in [90, 100] {
        writeln!(input, "{}", counted(points)).unwrap();
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&line).unwrap()["score"][0], points + 10);
    }
    drop(output);
    while writeln!(input, "{}", counted(90)).is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn text_is_a_table_with_a_summary_and_no_control_characters() {
    let file = format!("{}\n{}\n{{\"\\u001b[2J\": 1}}\n", renege(), counted(90));
    let table = String::from_utf8(referee(file, &["--format", "text"]).stdout).unwrap();
    let has_row = |start: &[&str]| {
        table.lines().any(|row| row.split_whitespace().collect::<Vec<_>>().starts_with(start))
    };
    assert!(has_row(&["line", "verdict", "score", "findings"]), "{table}");
    assert!(has_row(&["1", "fault"]) && has_row(&["2", "undecided", "100:62"]), "{table}");
    assert!(has_row(&["3", "broken"]) && !table.contains('\u{1b}'), "{table}");
    assert!(table.ends_with("0 clean, 1 with a fault, 1 undecided, 1 broken\n"), "{table}");
}

#[test]
fn an_empty_file_is_no_error_but_one_that_cannot_be_read_is() {
    let empty = referee("", &[]);
    assert!(empty.status.success() && empty.stdout.is_empty());
    for path in ["no-such-file.jsonl", "."] {
        let output = jasskeeper().args(["referee", path]).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("cannot read {path}")));
    }
}
